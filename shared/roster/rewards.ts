import { z } from 'zod'
import { allItems } from '../engine/actions/library'
import { outcome } from '../engine/outcome'
import { profileSchema, type Id } from '../engine/records'
import { idField, listOf, nameField, parseOrRefuse, whoField, whole, withCommas } from '../engine/records/fields'
import { LIMITS } from '../engine/records/limits'
import { refuse } from '../engine/refusal'
import { listed, say } from '../engine/text/phrase'
import { sameText } from '../engine/text/typed-text'
import type { World } from '../engine/world'
import { nameAndCount, spellingsOf } from './plurals'

const MOST_GIVEN = 999_999_999

export const rewardsSchema = z.object({
  who: whoField,
  /** For each of them. */
  experience: whole('Experience', 0, MOST_GIVEN).default(0),
  money: whole('Money', 0, MOST_GIVEN).default(0),
  /** The money is shared out, and not given to each. */
  split: z.boolean().default(false),
  /** An item with no `to` is for each of them. */
  items: listOf(
    'items',
    z.object({
      name: nameField('An item’s name'),
      count: whole('An item’s count', 1, LIMITS.score).default(1),
      to: idField.nullable().default(null),
    }),
  ).default([]),
})
export type Rewards = z.infer<typeof rewardsSchema>

interface Share {
  who: Id
  experience: number
  money: number
  items: { name: string; count: number }[]
}

const NUMBER = /(?:(?<=^|\s)[-−])?(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)/g

/**
 * Adds to an amount that is kept as text, such as "1,200 credits". Where the text is not one whole number, as in
 * "3 gold, 5 silver" or "2.5k", nothing is guessed: the amount is written after it.
 */
export function addedTo(written: string, amount: number): string {
  if (!amount) return written
  if (!written.trim()) return String(amount)
  const numbers = [...written.matchAll(NUMBER)]
  const isPlain = numbers.length === 1 && !/\d ?[km]\b/i.test(written)
  const total = isPlain || / \+ \d+$/.test(written) ? numbers.at(-1) : undefined
  if (!total) return `${written.trim()} + ${amount}`
  const [digits] = total
  const sum = Number(digits.replaceAll(',', '').replace('−', '-')) + amount
  return (
    written.slice(0, total.index) +
    (digits.includes(',') ? withCommas(sum) : sum) +
    written.slice(total.index + digits.length)
  )
}

/** What cannot be shared evenly goes to the first of them, one each. */
function sharesOf({ who, experience, money, split, items }: Rewards): Share[] {
  const stranger = items.find(({ to }) => to !== null && !who.includes(to))
  if (stranger) refuse(`${stranger.name} is for someone who is not among those chosen.`)
  return who
    .map((id, place) => ({
      who: id,
      experience,
      money: split ? Math.floor(money / who.length) + Number(place < money % who.length) : money,
      items: items.filter(({ to }) => to === null || to === id).map(({ name, count }) => ({ name, count })),
    }))
    .filter((share) => share.experience || share.money || share.items.length)
}

const itemWords = ({ name, count }: Share['items'][number]) => (count > 1 ? `${name} × ${count}` : name)

const shareWords = ({ experience, money, items }: Share) =>
  listed(
    [
      experience && `${withCommas(experience)} experience`,
      money && `${withCommas(money)} in money`,
      ...items.map(itemWords),
    ].flatMap((part) => part || []),
    Infinity,
  )

const rewarded = outcome<{ who: Id[]; what: string }>('rewarded', ({ who, what }, people) => ({
  kind: 'people',
  text: say`${listed(who.map(people.name), Infinity)} ${who.length > 1 ? 'each get' : 'gets'} ${what}`,
  seen: { group: who, one: `gets ${what}`, many: `each get ${what}` },
}))

/** Reads "2 medkits" as two of the Medkit. Words that name no known item, such as "50 ft of rope", stay as typed. */
function asKnown(item: Rewards['items'][number], known: { name: string }[]): Rewards['items'][number] {
  const { name, count } = nameAndCount(item.name, known)
  const [meant] = spellingsOf(name).flatMap((spelling) => known.filter((one) => sameText(one.name, spelling)))
  return meant && count ? { ...item, name: meant.name, count: count * item.count } : item
}

/** An item that the game or the library knows is carried, ready to use. Anything else is written under gear. */
function giveItem(world: World, who: Id, { name, count }: Share['items'][number]): void {
  const { gear, state } = world.character(who)
  const isIt = (item: { name: string }) => sameText(item.name, name)
  const [carried, known] = [state.items.find(isIt), allItems(world).find(isIt)]
  const uses = (carried?.uses ?? 0) + count * (known?.uses ?? 1)
  if ((carried || known) && uses > LIMITS.score) refuse(`Nobody can carry more than ${LIMITS.score} uses of ${name}.`)
  if (carried)
    world.changeState(who, { items: state.items.map((item) => (item === carried ? { ...item, uses } : item)) })
  else if (known) world.changeState(who, { items: [...state.items, { ...known, id: world.newId(), uses }] })
  else world.characters.update(who, { gear: [gear.trimEnd(), itemWords({ name, count })].filter(Boolean).join('\n') })
}

const WRITTEN = profileSchema.pick({ experience: true, money: true, gear: true })

/** Gives those who got something. Those who get the same share a journal line. */
export function reward(world: World, rewards: Rewards): Id[] {
  if (!rewards.who.length) refuse('Choose who gets it first.')
  const known = [...allItems(world), ...rewards.who.flatMap((id) => world.character(id).state.items)]
  const shares = sharesOf({ ...rewards, items: rewards.items.map((item) => asKnown(item, known)) })
  if (!shares.length) refuse('Type some experience, money or an item first.')
  for (const share of shares) {
    for (const item of share.items) giveItem(world, share.who, item)
    const { experience, money, gear } = world.character(share.who)
    const written = { experience: addedTo(experience, share.experience), money: addedTo(money, share.money), gear }
    world.characters.update(share.who, parseOrRefuse(WRITTEN, written))
  }
  for (const [what, alike] of Map.groupBy(shares, shareWords))
    world.report(rewarded, { who: alike.map(({ who }) => who), what })
  return shares.map(({ who }) => who)
}
