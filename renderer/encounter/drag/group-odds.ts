import { defineStore } from 'pinia'
import { shallowReactive, watch } from 'vue'
import { groupAttack } from '@shared/api/commands/group-attack'
import { sourceOf } from '@shared/api/page-records'
import type { CommandRequest } from '@shared/engine/command'
import { sharedOut } from '@shared/engine/fight/group-attack'
import { groupOdds, type GroupOdds } from '@shared/engine/fight/group-odds'
import type { Id } from '@shared/engine/records'
import { counted, joined, percent, say, toned, type Phrase } from '@shared/engine/text/phrase'
import { useCampaign } from '../../campaign/store'
import { allWritten } from '../../campaign/write-queue'

/** The work is done in slices this short, so that a drag stays smooth. */
const SLICE_MS = 4
/** A first estimate is shown after so many runs, and replaced once when all are done. */
const FIRST_ESTIMATE = 50
/** Targets that the pointer has long since left are not worth finishing. */
const MOST_WAITING = 4

type Odds = Map<Id, GroupOdds>

/** No number of runs can show that something is certain, or impossible. */
const roughPercent = (chance: number) => percent(Math.min(0.996, Math.max(0.004, chance)))

/** The odds of group attacks, worked out in the background for as long as the campaign stays as it is. */
export const useGroupOdds = defineStore('groupOdds', () => {
  const store = useCampaign()
  const known = shallowReactive(new Map<string, Odds>())
  const finished = new Set<string>()
  let waiting: { key: string; runs: Generator<Odds>; done: number; odds?: Odds }[] = []
  let timer: ReturnType<typeof setTimeout> | undefined

  function forget() {
    waiting = []
    finished.clear()
    known.clear()
  }
  watch(() => store.records.revision, forget, { flush: 'sync' })

  async function work() {
    // A command that is on its way has the processor first, and is likely to outdate these odds.
    await allWritten()
    const until = performance.now() + SLICE_MS
    for (let job = waiting.at(-1); job && performance.now() < until; job = waiting.at(-1)) {
      const run = job.runs.next()
      if (run.done) finished.add(waiting.pop()?.key ?? '')
      else job.odds = run.value
      if (job.odds && (run.done || ++job.done === FIRST_ESTIMATE)) known.set(job.key, job.odds)
    }
    timer = waiting.length ? setTimeout(work) : undefined
  }

  /** For each target of a group attack: how many attack, the hits to expect and the chance of a drop. */
  function wordsFor({ name, input }: CommandRequest): Map<Id, Phrase> {
    const attack = name === groupAttack.name ? groupAttack.input.safeParse(input).data : undefined
    if (!attack) return new Map()
    const key = JSON.stringify(attack)
    if (!finished.has(key)) {
      const job = waiting.find((other) => other.key === key) ?? {
        key,
        runs: groupOdds(store.rules, sourceOf(store.records), attack),
        done: 0,
      }
      waiting = [...waiting.filter((other) => other !== job), job].slice(-MOST_WAITING)
      timer ??= setTimeout(work)
    }

    function wordsOn(target: Id, { length }: Id[]): Phrase {
      const odds = known.get(key)?.get(target)
      if (!length) return toned('quiet', 'Nobody is left to attack')
      return joined([
        toned('strong', counted(length, 'attack')),
        odds && say`about ${toned('strong', odds.hits.toFixed(1))} hits`,
        odds && say`${toned(odds.drop ? 'wound' : 'quiet', roughPercent(odds.drop))} to drop`,
      ])
    }
    return new Map([...sharedOut(attack)].map(([target, attackers]) => [target, wordsOn(target, attackers)]))
  }

  return { wordsFor }
})
