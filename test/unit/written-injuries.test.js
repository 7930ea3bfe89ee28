import { expect, test } from 'vitest'
import { plain } from '@shared/engine/text/phrase'
import { newCampaign } from '../fixtures/campaigns'
import { exported, importFiles } from '../fixtures/files'

test.each([
  ['saga-machine', 'injuries', { kind: 'wound', value: 3 }, { value: 2 }, 'Wound 3', 'Wound 2'],
  [
    'these-lucky-stars',
    'wounds',
    { type: 'burn', severity: 'major' },
    { dressed: true },
    'Major burn',
    'Major burn (dressed)',
  ],
])('%s: an injury that is typed, changed, imported or removed is in her history', async (game, list, ...given) => {
  const [injury, change, first, second] = given
  const historyIn = async (gm) =>
    (await gm.call('readMedicalHistory', { who: gm.named('Ada').id, count: 9 })).lines.map(({ text }) => plain(text))
  const gm = await newCampaign(game)
  const who = await gm.add('Ada', { state: { [list]: [injury] } })
  const [kept] = gm.named('Ada').state[list]
  const write = (...all) => gm.send('editCharacter', { who, change: { state: { [list]: all } } })

  const other = await newCampaign(game)
  await importFiles(other, { file: await exported(gm, 'json') })
  expect(await historyIn(other)).toEqual([`${first} is written in for Ada`])

  await write({ ...kept, subject: 'left hand' })
  await write({ ...kept, ...change })
  await write()
  expect(await historyIn(gm)).toEqual([
    `Ada’s ${second} is struck out`,
    `Ada’s ${first} is changed to ${second}`,
    `${first} is written in for Ada`,
  ])
})
