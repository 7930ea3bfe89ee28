import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { newCampaign } from '../../fixtures/campaigns'

const recent = async (gm) => (await gm.call('listCampaigns')).map(({ name, whichFile }) => [name, whichFile])

test('a copy is told from its original by its file, and by its folder where that is not enough', async () => {
  const gm = await newCampaign()
  const original = gm.service.campaign.file.path
  expect(await recent(gm)).toEqual([['Test', null]])
  for (const copy of ['Test (copy).tourniquet', 'Stick/Test.tourniquet']) {
    fs.cpSync(original, path.join(gm.folder, copy))
    gm.service.open(path.join(gm.folder, copy))
  }
  expect(await recent(gm)).toEqual([
    ['Test', path.join('Stick', 'Test.tourniquet')],
    ['Test', 'Test (copy).tourniquet'],
    ['Test', path.join('campaigns', 'Test.tourniquet')],
  ])
})

test('the list follows a change of name, and its undo', async () => {
  const gm = await newCampaign()
  await gm.send('changeSettings', { name: 'Low Tide' })
  expect(await recent(gm)).toEqual([['Low Tide', null]])
  await gm.call('undo')
  await gm.call('closeCampaign')
  expect(await recent(gm)).toEqual([['Test', null]])
})
