import { outcome } from '../outcome'
import type { Encounter, Id, Leaving, Withdrawal } from '../records'
import { parseOrRefuse } from '../records/fields'
import { LIMITS } from '../records/limits'
import { refuse } from '../refusal'
import { replayedEdit } from '../replayed-edit'
import { counted, listed, plain, say } from '../text/phrase'
import type { World } from '../world'
import { baseNameOf } from './creature-names'
import { changeEncounter, combatant, running, seat, startRound } from './turns'

export const encounterStarted = outcome<{ name: string }>('encounterStarted', ({ name }) => ({
  kind: 'turn',
  text: [`${name} begins`],
  seen: 'A fight begins',
}))

const encounterEnded = outcome<{ name: string; rounds: number }>('encounterEnded', ({ name, rounds }) => ({
  kind: 'turn',
  text: [`${name} ends after ${counted(rounds, 'round')}`],
  seen: `The fight ends after ${counted(rounds, 'round')}`,
}))

const joinedFight = outcome<{ who: Id[] }>('joinedFight', ({ who }, people) => {
  const names = who.map((id) => people.name(id))
  const seen = { group: who, one: 'joins the fight', many: 'join the fight' }
  const words = `${listed(names)} ${names.length > 1 ? seen.many : seen.one}`
  return { kind: 'people', text: [words], detail: names.length > 3 ? [names.join(', ')] : undefined, seen }
})

const COMINGS_AND_GOINGS = {
  left: 'leaves the fight',
  fled: 'flees',
  surrendered: 'surrenders',
  returned: 'is back in the fight',
}

const cameOrWent = outcome<{ who: Id; how: keyof typeof COMINGS_AND_GOINGS }>('cameOrWent', ({ who, how }, people) => {
  const text = say`${people.name(who)} ${COMINGS_AND_GOINGS[how]}`
  return { kind: 'people', text, seen: plain(text) }
})

/** The paused fight that is keeping a character as they are, if there is one. */
export const pausedWith = (world: World, id: Id) => world.campaign.paused.find(({ order }) => order.includes(id))

export function checkInNoPausedFight(world: World, id: Id): void {
  const paused = pausedWith(world, id)
  if (!paused) return
  refuse(`${world.character(id).name} is in “${paused.name}”, which is paused. Resume or end that fight first.`)
}

export function checkRoomFor(world: World, newcomers: number): void {
  if (running(world).order.length + newcomers > LIMITS.combatants) {
    refuse(`A fight can have at most ${LIMITS.combatants} combatants.`)
  }
}

function admit(world: World, ids: Id[]): void {
  checkRoomFor(world, ids.length)
  for (const id of ids) {
    const { name, kind } = world.character(id)
    if (kind === 'template') refuse(`${name} is a template. Add copies of it.`)
    if (world.isFighting(id)) refuse(`${name} is already in this fight.`)
    checkInNoPausedFight(world, id)
  }
}

/** Opens an empty encounter. `beginFight` then brings everyone in and starts the first round. */
export function openEncounter(world: World, details: Pick<Encounter, 'name'> & Partial<Encounter>): Encounter {
  if (world.encounter) refuse(`“${world.encounter.name}” is still running. End it or pause it first.`)
  const encounter = world.encounters.save({
    id: world.newId(),
    notes: '',
    status: 'running',
    minute: world.campaign.minute,
    round: 0,
    order: [],
    turn: null,
    openTurn: null,
    begun: [],
    acted: [],
    withdrawn: {},
    numbers: [],
    prepared: null,
    ...details,
  })
  world.changeCampaign({ encounter: encounter.id })
  world.report(encounterStarted, { name: encounter.name })
  return encounter
}

/** `initiators` are those who started the fight, in a game where that matters. */
export function beginFight(world: World, ids: Id[], initiators: Id[]): void {
  const { turns } = world.rules
  admit(world, ids)
  changeEncounter(world, { order: ids })
  turns.startEncounter(world, initiators)
  changeEncounter(world, {
    order: ids.toSorted((a, b) => turns.rank(world.character(a)) - turns.rank(world.character(b))),
  })
  startRound(world)
}

/** Whatever has happened to the character since they left stands. */
function takeBackLeaving(world: World, id: Id, { before, after }: Leaving): void {
  const character = world.character(id)
  const undone = Object.assign({}, character.state, replayedEdit(after, before, character.state))
  const state = parseOrRefuse(world.rules.state, undone)
  world.characters.save(world.rules.reconcile(world, { ...character, state }, null))
}

/** The fields of `state` that `other` does not share. */
const fieldsUnlike = (other: object, state: object) =>
  Object.fromEntries(Object.entries(state).filter(([field, value]) => value !== Reflect.get(other, field)))

export function joinFight(world: World, ids: Id[]): void {
  admit(world, ids)
  // Copies share a line, and the hidden have one of their own.
  const kindOf = (id: Id) => `${world.character(id).concealed} ${baseNameOf(world.character(id).name)}`
  for (const who of Map.groupBy(ids, kindOf).values()) world.report(joinedFight, { who })
  world.table.together(ids, (id) => {
    changeEncounter(world, { order: [...running(world).order, id] })
    const left = running(world).leftWith?.[id]
    if (left) takeBackLeaving(world, id, left)
    else world.rules.turns.join(world, id, ids)
    seat(world, id)
  })
}

/** Notes who these were as their part in the fight ended, since they may be changed or deleted afterwards. */
function noteFought(world: World, ids: Id[]): void {
  const fought = new Map(running(world).fought?.map((one) => [one.id, one]))
  for (const id of ids) {
    const { name, side, concealed } = world.character(id)
    fought.set(id, { id, name, side, concealed, ...(world.rules.isDead(world.character(id)) && { dead: true }) })
  }
  changeEncounter(world, { fought: [...fought.values()] })
}

/** Someone who comes back in the same round gets no second turn, and is as they were when they left. */
export function leaveFight(world: World, id: Id): void {
  const before = combatant(world, id)
  world.report(cameOrWent, { who: id, how: 'left' })
  noteFought(world, [id])
  world.rules.turns.leave(world, id)
  const after = world.character(id)
  const diedOfIt = world.rules.isDead(after) && !world.rules.isDead(before)
  const leaving = { before: fieldsUnlike(after.state, before.state), after: fieldsUnlike(before.state, after.state) }
  const { order, turn, withdrawn, leftWith } = running(world)
  changeEncounter(world, {
    order: order.filter((other) => other !== id),
    turn: turn === id ? null : turn,
    withdrawn: { ...withdrawn, [id]: undefined },
    leftWith: { ...leftWith, [id]: diedOfIt ? undefined : leaving },
  })
}

export function withdrawFromFight(world: World, id: Id, how: Withdrawal | null): void {
  combatant(world, id)
  changeEncounter(world, { withdrawn: { ...running(world).withdrawn, [id]: how ?? undefined } })
  world.report(cameOrWent, { who: id, how: how ?? 'returned' })
}

export function endFight(world: World): void {
  const { order, name, round } = running(world)
  for (const id of order) world.rules.turns.leave(world, id)
  noteFought(world, order)
  world.report(encounterEnded, { name, rounds: round })
  changeEncounter(world, { status: 'ended', turn: null, leftWith: {} })
  world.changeCampaign({ encounter: null })
}
