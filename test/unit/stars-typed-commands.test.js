import { expect, test } from 'vitest'
import { sourceOf } from '@shared/api/page-records'
import { readGroupAttack } from '@shared/command-bar/group-attack'
import { parseCommand } from '@shared/command-bar/parse'
import { runPreview } from '@shared/engine/preview'
import { luckyStars } from '@shared/rules/lucky-stars/rule-set'
import { newCampaign } from '../fixtures/campaigns'

/** Nia, who cannot fail with her kit, Tam, with VIT 5 and DEF 4, and two drones. */
async function fight() {
  const gm = await newCampaign(luckyStars.id)
  const who = [
    await gm.add('Nia', { sheet: { attributes: { kno: 12 }, weapons: [{ name: 'Wrench' }] }, state: { kit: 12 } }),
    await gm.add('Tam', { sheet: { level: 8, attributes: { agi: 2, fort: 2, will: 4 } } }),
  ]
  await gm.send('startEncounter', { who, groups: [{ name: 'Drone', count: 2 }] })
  const grammar = await luckyStars.grammar()
  const read = (typed) => parseCommand(typed, runPreview(luckyStars, sourceOf(gm.records), () => {}).world, grammar)
  async function typedCommand(typed) {
    const { parses } = read(typed)
    expect(parses, typed).toHaveLength(1)
    await gm.send(parses[0].request.name, parses[0].request.input)
  }
  return { gm, read, typedCommand, tam: () => gm.named('Tam').state }
}

test('wounds, AP, scores and deeds are read as a GM means them', async () => {
  const { read } = await fight()
  const wanted = {
    'tam takes a major puncture': ['Major puncture on Tam'],
    'tam sprain arm': ['Minor sprain (arm) on Tam', 'Major sprain (arm) on Tam'],
    'tam minor sprain wrist': ['Minor sprain (arm) on Tam'],
    'tam wound': ['Pick a wound for Tam'],
    'tam burn 6': ['6 burn on Tam'],
    'drone 2 3 ap': ['Drone 2 spends 3 AP'],
    'drones init 9': ['Set Initiative to 9 for Drone 1 and Drone 2'],
    'tam initiative vs 9': ['Initiative check against 9 for Tam'],
    'tam reset def': ['Reset DEF for Tam', 'Tam: Reset DEF'],
    'tam fort 8 with luck and adv': ['FORT check against 8 for Tam, with +3 and Luck'],
    'tam fort 8 dis dis': ['FORT check against 8 for Tam, with one die fewer'],
    'nia stabilizes tam': ['Nia stabilises Tam'],
    'nia wakes tam': ['Nia wakes Tam'],
    'tam pressure on himself': ['Tam applies pressure to Tam'],
    'nia attacks drone 2 with wr': ['Nia attacks Drone 2 with Wrench'],
    'nia hits drone 2 with wrench': ['Nia attacks Drone 2 with Wrench'],
    'nia shoots at drone 2 with wrench': ['Nia attacks Drone 2 with Wrench'],
    'nia attacks d1': ['Nia attacks Drone 1 with Wrench', 'Nia attacks Drone 1 with Unarmed'],
  }
  const labels = (typed) => read(typed).parses.map(({ label }) => label)
  expect(Object.fromEntries(Object.keys(wanted).map((typed) => [typed, labels(typed)]))).toEqual(wanted)
})

test('a whole word of one name is not the start of another', async () => {
  const { gm, read } = await fight()
  await gm.add('Doc Imre')
  await gm.send('joinEncounter', { groups: [{ name: 'Dock Tough', count: 3 }] })
  const labels = (typed) => read(typed).parses.map(({ label }) => label)
  expect(labels('doc prone')).toEqual(['Prone on Doc Imre'])
  expect(labels('doc 3')).toEqual(['3 physical on Doc Imre'])
  expect(labels('dock 3 prone')).toEqual(['Prone on Dock Tough 3'])
  expect(labels('nia wakes doc')).toEqual(['Nia wakes Doc Imre'])
  expect(labels('do prone')).toHaveLength(4)
})

test('a group can be told to shoot', async () => {
  const { gm } = await fight()
  const { world } = runPreview(luckyStars, sourceOf(gm.records), () => {})
  expect(readGroupAttack('drones shoot at nia', world)).toMatchObject([{ label: '2 Drones attack Nia with Unarmed' }])
})

test('a group that flees leaves behind those who are out', async () => {
  const { gm, read } = await fight()
  await gm.send('joinEncounter', { groups: [{ name: 'Tough', count: 3, minion: true }] })
  await gm.send('damage', { who: [gm.named('Tough 2').id], amount: 50 })
  expect(read('toughs flee').parses.map(({ label }) => label)).toEqual(['Tough 1 and Tough 3 flee'])
})

test('the item of a friend who is down can be used, and comes off their sheet', async () => {
  const { gm, read, typedCommand, tam } = await fight()
  const who = [gm.named('Tam').id]
  await gm.send('giveRewards', { who, items: [{ name: 'Healing shot', count: 2 }] })
  const typed = 'nia uses healing shot on tam'
  expect(read(typed).problem).toMatch('Nia carries nothing called')
  await gm.send('editCharacters', { who, change: { state: { vit: 0 } } })
  expect(read(typed).parses[0].label).toBe('Nia uses Tam’s Healing shot on Tam')
  await typedCommand(typed)
  expect(tam()).toMatchObject({ vit: 1, items: [{ uses: 1 }] })
  expect(gm.named('Nia').state).toMatchObject({ ap: 2, items: [] })
})

test.each([
  ['tam 0 ap', 'AP must be a whole number from 1 to 999.'],
  ['tam vit 6', 'VIT must be a whole number from 0 to 5.'],
  ['nia dresses tam', 'Tam has no wound to dress.'],
  ['nia wakes zzz', 'Nobody here is called “zzz”.'],
  ['nia attacks tam with zzz', 'Nia has no weapon called “zzz”.'],
])('“%s” says why it cannot be done', async (typed, problem) => {
  expect((await fight()).read(typed)).toEqual({ parses: [], problem })
})

test('a wound is dealt, dressed over two commands and reopened', async () => {
  const { gm, typedCommand, tam } = await fight()
  await typedCommand('tam init 99')
  expect(gm.records.encounter.order[0]).toBe(gm.named('Tam').id)
  await typedCommand('tam vit 3')
  await typedCommand('tam major puncture left thigh')
  expect(tam()).toMatchObject({ vit: 3, wounds: [{ subject: 'left thigh', conditions: ['bleeding'] }] })

  await typedCommand('nia dresses tam')
  expect(gm.named('Nia').state.dressing).toMatchObject({ ap: 4, needed: 8 })
  await gm.send('editCharacter', { who: gm.named('Nia').id, change: { state: { ap: 4 } } })
  await typedCommand('nia dresses tam')
  expect(tam().wounds).toMatchObject([{ dressed: true }])
  await typedCommand('tam 3 ap')
  expect(tam()).toMatchObject({ ap: 1, wounds: [{ dressed: false }] })
})
