import { expect, test } from 'vitest'
import { plain } from '@shared/engine/text/phrase'
import { armorAt, corrected, hitOf, struckOut } from '@shared/journal/hits'
import { ruleSet } from '@shared/rules/games'
import { demoCampaign } from '../fixtures/campaigns'
import { play } from '../fixtures/random-play'

const ids = (gm, ...names) => names.map((name) => gm.named(name).id)
const wounds = (gm, name) => gm.named(name).state.injuries.map(({ value }) => value)

/** The hit behind the first line that starts so, with what the GM can do to it. Each waits at its review. */
async function lineSaying(gm, words) {
  const { hits } = await ruleSet(gm.records.campaign.rules).grammar()
  const line = gm.records.feed.find(({ text }) => plain(text).startsWith(words))
  const command = await gm.call('readCommand', { line: line.id, who: [...gm.records.characters.keys()] })
  const hit = hitOf(hits, command, line)
  return (
    hit && {
      armor: armorAt(hits, hit, hit.target),
      change({ to = hit.target.name, armor, ...changed }) {
        const target = command.characters.find(({ name }) => name === to)
        const correction = { target, armor: armor ?? armorAt(hits, hit, target), changed }
        return gm.call('amend', { ...corrected(hits, hit, correction), review: true })
      },
      strike: () => gm.call('amend', { ...struckOut(hit), review: true }),
    }
  )
}

test('a vest that was on meets that hit and the later ones, after a review, and one Undo takes it off', async () => {
  const gm = await demoCampaign()
  const who = ids(gm, 'Thessaly')
  await gm.send('damage', { who, amount: 7, type: 'cut' })
  await gm.send('test', { who, test: 'Per-10' })
  await gm.send('nextTurn')
  await gm.send('damage', { who, amount: 5, type: 'cut' })
  const before = gm.rows()
  const roll = () => gm.records.feed.find(({ kind }) => kind === 'roll').dice
  const rolled = roll()
  expect(wounds(gm, 'Thessaly')).toEqual([5, 4])

  const hit = await lineSaying(gm, 'Thessaly takes Wound 5')
  expect(hit.armor).toBe(2)
  await hit.change({ armor: 6 })
  expect(gm.rows()).toEqual(before)
  expect(gm.records.question.lines.map(({ text }) => plain(text))).toEqual([
    'Thessaly takes Wound 1',
    'Thessaly takes no harm',
  ])

  await gm.answer({})
  expect(wounds(gm, 'Thessaly')).toEqual([1])
  expect([roll(), gm.turn, gm.records.undo]).toEqual([rolled, 'Kestrel', 'Change the hit on Thessaly'])

  const again = await lineSaying(gm, 'Thessaly takes Wound 1')
  expect(again.armor).toBe(6)
  await again.change({ amount: 9 })
  await gm.answer({})
  expect(wounds(gm, 'Thessaly')).toEqual([3])

  await gm.call('undo')
  await gm.call('undo')
  expect(gm.rows()).toEqual(before)
})

test('with no armor on, Ballistic does not stop a bullet either', async () => {
  const gm = await demoCampaign()
  await gm.send('damage', { who: ids(gm, 'Kestrel'), amount: 4, type: 'pi', shot: 'bullet' })
  await (await lineSaying(gm, 'Kestrel takes no harm')).change({ armor: 0 })
  await gm.answer({})
  expect(wounds(gm, 'Kestrel')).toEqual([2, 4, 4])
})

test('one target of a blast is changed, moved or struck out, and the others’ hits stand', async () => {
  const gm = await demoCampaign()
  await gm.send('damage', { who: ids(gm, 'Wrecker 1', 'Wrecker 2'), amount: 6, type: 'burn' })
  const all = () => ['Wrecker 1', 'Wrecker 2', 'Ilsabet'].map((name) => wounds(gm, name))

  await (await lineSaying(gm, 'Wrecker 2')).change({ amount: 8 })
  await gm.answer({})
  expect(all()).toEqual([[4], [6], []])
  await (await lineSaying(gm, 'Wrecker 2')).change({ to: 'Ilsabet' })
  await gm.answer({})
  expect(all()).toEqual([[4], [], [5]])
  await (await lineSaying(gm, 'Wrecker 1')).strike()
  await gm.answer({})
  expect(all()).toEqual([[], [], [5]])
})

test('an attack that is moved keeps its die, and meets the new target’s TN and armor', async () => {
  const gm = await demoCampaign()
  for (const [name, tn] of [
    ['Wrecker 1', 10],
    ['Mother Brine', 12],
  ]) {
    await gm.send('editCharacter', {
      who: gm.named(name).id,
      change: { state: { defenseRoll: { die: 5, defense: tn, willpower: tn } } },
    })
  }
  // 6 + Dex 7 + Projectiles 2 = 15, with a Laspistol of 5.
  gm.dice.load({ attack: [6, 1] })
  await gm.send('attack', { attacker: gm.named('Ilsabet').id, weapon: 0, who: ids(gm, 'Wrecker 1') })
  expect(wounds(gm, 'Wrecker 1')).toEqual([5 + 5 - 2])

  await (await lineSaying(gm, 'Wrecker 1 takes')).change({ to: 'Mother Brine' })
  await gm.answer({})
  expect([wounds(gm, 'Wrecker 1'), wounds(gm, 'Mother Brine')]).toEqual([[], [5 + 3 - 5]])
})

test('a review lists what can no longer happen once a hit is struck out', async () => {
  const gm = await demoCampaign()
  const [medic, who] = ids(gm, 'Ilsabet', 'Thessaly')
  gm.dice.load({}, ['5♠'])
  await gm.send('damage', { who: [who], amount: 7, type: 'cut', critical: true })
  await gm.send('staunch', { medic, who })
  await (await lineSaying(gm, 'Thessaly takes')).strike()
  expect(gm.records.question.review.dropped).toMatchObject([{ label: 'Staunch Thessaly' }])
})

test('bleeding is not a hit', async () => {
  const gm = await demoCampaign()
  await gm.send('addCondition', { who: ids(gm, 'Odo'), kind: 'bleeding' })
  for (let section = 0; section < 3; section++) await gm.send('endSection')
  expect(await lineSaying(gm, 'Odo bleeds')).toBeNull()
})

test.each(['saga-machine', 'these-lucky-stars'])('in %s, the last hit is still found after a bleed', async (rules) => {
  const gm = await demoCampaign(rules)
  const who = [gm.records.encounter.turn]
  await gm.send('damage', { who, amount: 1, type: rules === 'saga-machine' ? 'cut' : 'physical' })
  const hit = gm.records.feed.at(-1)
  await gm.send('addCondition', { who, kind: 'bleeding' })
  gm.dice.load({ blood: [1] })
  while (gm.records.encounter.round === 1) await play(gm, ['nextTurn', {}])
  expect(gm.records.feed.findLast(({ kind }) => kind === 'harm')).not.toBe(hit)
  expect(gm.records.feed.findLast((line) => line.hit)).toBe(hit)
})

test('in These Lucky Stars, armor that was on adds to the DEF that she had left', async () => {
  const gm = await demoCampaign('these-lucky-stars')
  const who = ids(gm, 'Anselm')
  const { vit } = gm.character(who[0]).state
  // AGI 2 + FORT 2 = DEF 4, so 1 and then 4 cost a VIT. With Armor 3 they leave DEF 2.
  await gm.send('damage', { who, amount: 1 })
  await gm.send('damage', { who, amount: 4 })
  expect(gm.character(who[0]).state).toMatchObject({ vit: vit - 1, def: 3 })

  await (await lineSaying(gm, 'Anselm loses 1 VIT')).change({ armor: 3 })
  await gm.answer({})
  expect(gm.character(who[0]).state).toMatchObject({ vit, def: 2 })
})
