import os from 'node:os'
import { sum } from '@shared/engine/dice/table'
import { Field } from '@shared/fight-forecast/field'
import type { Fight } from '@shared/fight-forecast/fight'
import {
  figuresOf,
  FULL_RUNS,
  joined,
  MOST_SHARES,
  type FightForecast,
  type Played,
  type Sample,
} from '@shared/fight-forecast/figures'
import { playOnce, sampleOf, seedsOf } from '@shared/fight-forecast/forecast'
import { ruleSet } from '@shared/rules/games'
import { eachWithProgress, type Progress } from '../files/progress'
import { JobThread } from '../jobs/threads'

export interface Share {
  fight: Fight
  share: number
  shares: number
}

export async function playShare({ fight, share, shares }: Share, progress: Progress): Promise<Sample> {
  const rules = ruleSet(fight.campaign.rules)
  const field = new Field(rules, await rules.tactics(), fight)
  const results: Played[] = []
  eachWithProgress('Runs', seedsOf(share, shares), progress, (seed) => results.push(playOnce(field, seed)))
  return sampleOf(field, results)
}

/** Each core plays a share of the runs. `progress` may throw, which stops them all. */
export async function forecastOf(fight: Fight, progress: Progress): Promise<FightForecast> {
  const shares = Math.min(MOST_SHARES, os.availableParallelism())
  const stopper = new AbortController()
  const done = new Array<number>(shares).fill(0)
  function play(share: number) {
    const tell: Progress = (label, runs) => {
      done[share] = runs
      try {
        progress(label, sum(done), FULL_RUNS)
      } catch (problem) {
        stopper.abort(problem)
      }
    }
    return new JobThread(0).run('playShare', { fight, share, shares }, { progress: tell, signal: stopper.signal })
  }
  return figuresOf(joined(await Promise.all(done.map((_, share) => play(share)))))
}
