import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { GAMES } from '@shared/rules/games'
import { defense, fullMove, health } from '@shared/rules/saga-machine/sheet/scores'
import { demoCampaign, newCampaign } from '../fixtures/campaigns'
import { everyone, exported, importFiles, printed } from '../fixtures/files'
import { FORMATS_FOLDER } from '../fixtures/formats'
import { actor, consequence, weapon } from '../fixtures/foundry'

const IDS = GAMES.map(({ id }) => id)
const bodiesIn = (characters) => new Set(characters.map(({ sheet }) => sheet.body))

test.each(IDS)('everyone in a format 1 campaign of %s is a person', async (rules) => {
  const gm = await newCampaign()
  const base64 = fs.readFileSync(path.join(FORMATS_FOLDER, `1-${rules}.tourniquet`), 'base64')
  await gm.call('openCampaignCopy', { name: 'Old', base64 })
  expect(bodiesIn(everyone(gm))).toEqual(new Set(['person']))
})

test.each(GAMES)('the starter bestiary of $name has every body, and each survives a spreadsheet', async (game) => {
  const [from, to] = [await newCampaign(game.id), await newCampaign(game.id)]
  await from.send('addCharacters', { drafts: await game.bestiary() })
  expect(bodiesIn(everyone(from))).toEqual(new Set(['person', 'beast', 'machine', 'vehicle']))
  await importFiles(to, { 'roster.csv': await exported(from, 'csv') })
  const bodies = (gm) =>
    Object.fromEntries(
      everyone(gm).map(({ name, sheet: { body, vehicle, spaces } }) => [name, { body, vehicle, spaces }]),
    )
  expect(bodies(to)).toEqual(bodies(from))
})

test('a spreadsheet may say “drone”, and write Handling as marks', async () => {
  const gm = await newCampaign()
  const csv = 'Name,Body,Size,Handling\nEye,Drone,,\nBike,vehicle,-1,⊕⊕\nAda,,Medium,'
  const { entries } = await importFiles(gm, { 'cast.csv': csv })
  const [eye, bike, ada] = everyone(gm)
  expect([eye.sheet.body, ada.sheet.body, health(bike), defense(bike)]).toEqual(['machine', 'person', 7, 13])
  expect(entries[2].notes).toEqual(['Size is left out: only a row whose Body is “vehicle” has it.'])
})

test('a Foundry vehicle brings its numbers, its attacks and its damage', async () => {
  const gm = await newCampaign()
  const scores = {
    size: { value: 2 },
    handling: { label: '--' },
    crew: { rating: 7, crewmen: 3, passengers: 10 },
    space: { max: 40 },
    move: { value: 18 },
    armor: { value: 6, custom: true },
    defense: { tn: 99, custom: false },
  }
  const items = [weapon('Deck gun', { skill: 'Projectiles', value: '9', type: 'pi' }), consequence('Wound', 8)]
  const { entries } = await importFiles(gm, {
    'ferry.json': { ...actor('Ferry', { items }), type: 'vehicle', system: { scores } },
  })
  const [ferry] = everyone(gm)
  expect(entries[0].notes).toEqual([])
  expect([health(ferry), defense(ferry), fullMove(ferry)]).toEqual([60, 6, 18])
  expect(ferry.sheet).toMatchObject({
    body: 'vehicle',
    vehicle: { size: 2, handling: -2, crewRating: 7, crew: 3, passengers: 10, cargo: 40 },
    armor: { armor: 6 },
    weapons: [{ name: 'Deck gun', damage: 9 }],
  })
  expect(ferry.state.injuries).toMatchObject([{ kind: 'wound', value: 8 }])
})

test.each([
  ['saga-machine', 'CREW RATING 6'],
  ['these-lucky-stars', 'It fills 2 spaces.'],
])('the demo of %s has a machine and a vehicle, whose sheet prints its numbers', async (rules, words) => {
  const gm = await demoCampaign(rules)
  expect(bodiesIn(everyone(gm))).toEqual(new Set(['person', 'machine', 'vehicle']))
  const { id } = everyone(gm).find(({ sheet }) => sheet.body === 'vehicle')
  const [page] = await printed(gm, { who: [id], paper: 'A4' })
  expect(page).toContain(words)
})
