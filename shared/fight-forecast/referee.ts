import { endEffect } from '../api/commands/actions'
import { endEncounter, joinEncounter, withdraw } from '../api/commands/encounter'
import { passRound } from '../api/commands/triage'
import { nextTurn } from '../api/commands/turns'
import { eachRound } from '../engine/actions/timed-effects'
import type { Character, Encounter, Id } from '../engine/records'
import type { World } from '../engine/world'
import type { Field, Wave } from './field'
import { BREAKING_POINTS, MOST_ROUNDS, type Aim } from './fight'
import { move, type Move } from './rules'

export type Ending = 'won' | 'lost' | 'cutOff'

const ONE_TURN = nextTurn.input.parse({})

/** A free action could otherwise be taken for ever. */
const MOST_MOVES = 20
/** Enough for a Mortal Wound to go through the whole deck. Whoever is still in danger by then is being kept alive. */
const MOST_ROUNDS_AFTER = 60

/** One side of the fight, and whom it is attacking. */
interface Force {
  /** Those who have come so far. */
  members: Id[]
  aim: Aim
  /** A place among the other side's members: that of its last target. */
  mark: number
  hasMark: boolean
}

/**
 * Runs one fight as a GM would, from its start until nobody is in danger. It only reads the world and names the next
 * command, so the same fight can be played on a forecast's world or through a campaign file.
 */
export class Referee {
  ending: Ending | null = null
  rounds = 0
  /** The party members who have dropped at any time. */
  readonly dropped = new Set<Id>()

  private readonly ours: Force
  private readonly theirs: Force
  private readonly waves: Wave[]
  private readonly firstRound: number
  /** The enemies whose losses count towards their breaking: all since they last ran. */
  private band: Id[] = []
  private queued: Move | null | undefined
  private made: Move[] = []
  private medics: Id[] | null = null
  private roundsAfter = 0

  /** `seed` settles who is attacked first, which would otherwise always be the same. */
  constructor(
    private readonly field: Field,
    seed: number,
  ) {
    const { orders, encounter } = field.fight
    this.ours = { members: [], aim: orders.party, mark: seed, hasMark: false }
    this.theirs = { members: [], aim: orders.enemy, mark: seed, hasMark: false }
    this.waves = [...field.waves]
    this.firstRound = encounter?.round ?? 1
    this.queued = field.opening
    this.enlist(field.present)
  }

  /** Null when it is all over. */
  next(world: World): Move | null {
    for (const { id } of this.field.party) if (this.field.tactics.hasDropped(world.character(id))) this.dropped.add(id)
    const { encounter } = world
    const chosen = this.queued ?? (encounter ? this.inTheFight(world, encounter) : this.afterwards(world))
    this.queued = chosen?.next
    return chosen
  }

  private enlist(ids: readonly Id[]): void {
    const foes = ids.filter((id) => this.field.foes.has(id))
    this.ours.members.push(...ids.filter((id) => this.field.friends.has(id)))
    this.theirs.members.push(...foes)
    this.band.push(...foes)
  }

  private inTheFight(world: World, encounter: Encounter): Move {
    const { friends, foes, tactics } = this.field
    const { round, turn, withdrawn } = encounter
    const fights = (id: Id) => tactics.canFight(world.character(id)) && !withdrawn[id]

    const [wave] = this.waves
    if (wave && (wave.round <= round || turn === null)) {
      this.waves.shift()
      this.enlist(wave.who)
      return move(joinEncounter, { ...joinEncounter.input.parse({}), who: wave.who })
    }

    const isBeaten = ({ members }: Force, side: ReadonlySet<Id>) =>
      !members.some(fights) && !this.waves.some(({ who }) => who.some((id) => side.has(id)))
    const played = round - this.firstRound + 1
    if (isBeaten(this.ours, friends)) return this.end('lost', played)
    if (isBeaten(this.theirs, foes)) return this.end('won', played)
    if (turn === null || played > MOST_ROUNDS) return this.end('cutOff', MOST_ROUNDS)

    if (foes.has(turn) && !this.made.length && this.breaks(world, fights)) {
      const who = this.band.filter(fights)
      this.band = []
      return move(withdraw, { who, how: 'fled' })
    }
    const takesPart = (friends.has(turn) || foes.has(turn)) && fights(turn) && this.made.length < MOST_MOVES
    const chosen = takesPart && this.choose(world, turn, fights)
    if (chosen) {
      this.made.push(chosen)
      return chosen
    }
    this.made = []
    return move(nextTurn, ONE_TURN, this.anyMightBeSaved(world) && this.comesToARisk(world, encounter))
  }

  private end(ending: Ending, rounds: number): Move {
    this.ending = ending
    this.rounds = rounds
    return move(endEncounter, {})
  }

  private breaks(world: World, fights: (id: Id) => boolean): boolean {
    const { share } = BREAKING_POINTS[this.field.fight.orders.breaks]
    if (share > 1) return false
    const lost = this.band.filter((id) => !fights(id) || this.field.tactics.hasDropped(world.character(id)))
    return lost.length >= share * this.band.length && this.band.some(fights)
  }

  private choose(world: World, who: Id, fights: (id: Id) => boolean): Move | null {
    const { tactics, trials, friends } = this.field
    const isOurs = friends.has(who)
    const [force, others] = isOurs ? [this.ours, this.theirs] : [this.theirs, this.ours]
    return tactics.nextMove({
      world,
      self: world.character(who),
      friends: isOurs ? force.members.map((id) => world.character(id)) : [],
      made: this.made,
      // Someone who has dropped and still fights is left till last.
      pickTarget: () =>
        this.aim(world, force, others.members, (one) => !tactics.hasDropped(one) && fights(one.id)) ??
        this.aim(world, force, others.members, (one) => fights(one.id)),
      harmTo: (target) => trials.harm(who, target),
    })
  }

  /** A side that spreads takes its targets in turn. One that focuses takes the weakest, and keeps to that one. */
  private aim(world: World, force: Force, targets: Id[], isOpen: (one: Character) => boolean): Character | undefined {
    const { strength } = this.field.tactics
    const keeps = force.aim === 'focus' && force.hasMark
    const from = force.mark + (keeps ? 0 : 1)
    let best: Character | undefined
    for (let step = 0; step < targets.length; step++) {
      const place = (from + step) % targets.length
      const one = world.character(targets[place] ?? 0)
      if (!isOpen(one) || (best && strength(one) >= strength(best))) continue
      best = one
      force.mark = place
      force.hasMark = true
      if (force.aim === 'spread' || (keeps && step === 0)) break
    }
    return best
  }

  private anyMightBeSaved(world: World): boolean {
    return this.ours.members.some((id) => this.field.tactics.mightBeSaved(world.character(id)))
  }

  /** Whether the passing of this turn could reach a new round, or someone whose life is at stake. */
  private comesToARisk(world: World, { order, acted, turn, withdrawn }: Encounter): boolean {
    const { tactics } = this.field
    for (const id of order) {
      if (id === turn || acted.includes(id)) continue
      if (tactics.mightBeSaved(world.character(id))) return true
      if (tactics.canFight(world.character(id)) && !withdrawn[id]) return false
    }
    return true
  }

  /** Hazards such as fire end with the fight. Then, round by round, everyone who can tends those in danger, and then the danger strikes. */
  private afterwards(world: World): Move | null {
    const { rules, tactics } = this.field
    const friends = this.ours.members.map((id) => world.character(id))
    const endangered = friends.filter((one) => !rules.isDead(one) && rules.danger(one))
    if (!endangered.length || this.roundsAfter === MOST_ROUNDS_AFTER) return null

    for (const one of endangered) {
      const [hazard] = eachRound(one)
      if (hazard) return move(endEffect, { who: [one.id], title: hazard.title })
    }
    this.medics ??= [...this.ours.members]
    for (let id = this.medics.shift(); id !== undefined; id = this.medics.shift()) {
      const self = world.character(id)
      const aid = tactics.canFight(self) && tactics.tend({ world, self, friends })
      if (aid) return aid
    }
    this.medics = null
    this.roundsAfter++
    return move(passRound, {}, this.anyMightBeSaved(world))
  }
}
