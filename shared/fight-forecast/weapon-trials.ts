import { scratchWorld, sourceIn } from '../downtime/snapshot'
import { SeededDice, seededTable } from '../engine/dice/seeded-table'
import type { Campaign, Character, Id } from '../engine/records'
import { refuse } from '../engine/refusal'
import type { RuleSet } from '../engine/rule-set'
import type { Tactics } from './rules'

const TRIES = 60

/** One that stands for all who have its sheet, and what its weapons have been seen to do to other kinds. */
interface Kind {
  sample: Character
  harms: Map<Kind, number[]>
}

/** Finds out what each weapon does to each kind of target by attacking with it, so that every property counts. */
export class WeaponTrials {
  private readonly kinds = new Map<Id, Kind>()

  constructor(
    private readonly rules: RuleSet,
    private readonly tactics: Tactics,
    private readonly campaign: Campaign,
    everyone: Character[],
  ) {
    for (const alike of Map.groupBy(everyone, ({ side, sheet }) => JSON.stringify([side, sheet])).values()) {
      let kind: Kind | undefined
      for (const sample of alike) this.kinds.set(sample.id, (kind ??= { sample, harms: new Map() }))
    }
  }

  harm(attacker: Id, target: Id): readonly number[] {
    const [striker, struck] = [this.kindOf(attacker), this.kindOf(target)]
    const known = striker.harms.get(struck)
    if (known) return known
    const harms = this.tryAll(this.unhurt(striker.sample), this.unhurt(struck.sample))
    striker.harms.set(struck, harms)
    return harms
  }

  private kindOf(id: Id): Kind {
    return this.kinds.get(id) ?? refuse('That character is not in this fight.')
  }

  private unhurt(character: Character): Character {
    return { ...character, state: this.rules.state.parse(this.rules.freshState(character.sheet)) }
  }

  /** Each weapon meets the same dice. */
  private tryAll(attacker: Character, target: Character): number[] {
    const { rules, tactics } = this
    const source = sourceIn({
      campaign: { ...this.campaign, encounter: null },
      characters: [attacker, target],
      plan: null,
    })
    return tactics.attacks(attacker, target).map(({ command, input }) => {
      // A weapon that was never seen to hurt is still better than none.
      let harm = 0.1
      for (let seed = 0; seed < TRIES; seed++) {
        const world = scratchWorld(rules, source, seededTable(new SeededDice(seed)))
        command.run(world, input)
        harm += tactics.strength(target) - tactics.strength(world.character(target.id))
      }
      return Math.max(0.1, harm) / TRIES
    })
  }
}
