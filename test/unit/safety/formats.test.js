import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { profileSchema } from '@shared/engine/records'
import { GAMES } from '@shared/rules/games'
import { MIGRATIONS } from '../../../electron/storage/schema'
import { newCampaign } from '../../fixtures/campaigns'
import { factsOf, FORMATS_FOLDER } from '../../fixtures/formats'
import { play } from '../../fixtures/random-play'

const stems = fs.readdirSync(FORMATS_FOLDER).flatMap((name) => /^(.*)\.tourniquet$/.exec(name)?.[1] ?? [])

const layoutOf = ({ service }) => service.campaign.file.sql('SELECT sql FROM sqlite_schema ORDER BY name').pluck().all()

test('the present format has a file for each game: `npm run -s fixtures` makes them', () => {
  expect(stems).toEqual(expect.arrayContaining(GAMES.map(({ id }) => `${MIGRATIONS.length}-${id}`)))
})

test.each(stems)('the campaign %s opens whole, and can be played on', async (stem) => {
  const gm = await newCampaign()
  const layout = layoutOf(gm)
  const base64 = fs.readFileSync(path.join(FORMATS_FOLDER, `${stem}.tourniquet`), 'base64')
  await gm.call('openCampaignCopy', { name: stem, base64 })
  expect(factsOf(gm)).toEqual(JSON.parse(fs.readFileSync(path.join(FORMATS_FOLDER, `${stem}.json`))))

  // A table or a record's field that has been added, dropped or renamed without a migration shows here.
  const { rules, record } = gm.service.campaign
  expect(layoutOf(gm)).toEqual(layout)
  expect([rules.settings.parse(record.settings), rules.props.parse(record.props)]).toEqual([
    record.settings,
    record.props,
  ])
  for (const { id, sheet, state, ...profile } of gm.rows().characters.map((row) => JSON.parse(row))) {
    expect([profileSchema.parse(profile), rules.sheet.parse(sheet), rules.state.parse(state)]).toEqual([
      profile,
      sheet,
      state,
    ])
  }

  // A migration clears the history, so only the present format has any.
  if (stem.startsWith(`${MIGRATIONS.length}-`)) {
    const rows = gm.rows()
    let steps = 0
    for (; gm.records.undo; steps++) await gm.call('undo')
    expect(steps).toBeGreaterThan(20)
    while (steps--) await gm.call('redo')
    expect(gm.rows()).toEqual(rows)
  }

  for (let n = 0; n < 10; n++) expect(await play(gm, ['nextTurn', {}])).toBe(true)
  await gm.call('exportData', { format: 'md' })
  expect(Buffer.from(gm.saved[0].bytes).toString()).toContain('Źdźisław owes us a boat')
})

test.each(stems)('the roster of %s can be imported into a new campaign', async (stem) => {
  const gm = await newCampaign(stem.replace(/^\d+-/, ''))
  const base64 = fs.readFileSync(path.join(FORMATS_FOLDER, `${stem}.tourniquet`), 'base64')
  const { entries, problems } = await gm.call('previewImport', { files: [{ name: `${stem}.tourniquet`, base64 }] })
  expect(problems).toEqual([])
  expect(entries.length).toBeGreaterThan(4)
})
