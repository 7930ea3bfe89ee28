import { expect, test } from './test.js'

test('a long list of injuries shows the latest, and all of them until someone else is inspected', async ({
  app,
  tracker,
  demo,
}) => {
  await demo()
  const injuries = Array.from({ length: 10 }, (_, i) => ({ kind: 'fatigue', value: 1, subject: `March ${i + 1}` }))
  await app.send('joinEncounter', { groups: [{ name: 'Mule', sheet: { overrides: { health: 50 } } }] })
  await app.send('editCharacter', { who: app.named('Mule').id, change: { state: { injuries } } })
  const names = tracker.inspector.getByRole('button', { name: /^Injury’s name/ })

  await tracker.select('Mule')
  await expect(names).toHaveText([4, 5, 6, 7, 8, 9, 10].map((day) => `March ${day}`))
  await tracker.inspector.getByRole('button', { name: 'Show 3 earlier' }).click()
  await expect(names).toHaveCount(10)

  await tracker.select('Odo')
  await tracker.select('Mule')
  await expect(names).toHaveCount(7)
})

test('an accented name is set in whole letters', async ({ app, page, tracker, demo }) => {
  await demo()
  await app.send('joinEncounter', { groups: [{ name: 'Źdź' }, { name: 'Nguyễn' }] })
  await tracker.select('Źdź')
  await tracker.select('Nguyễn')
  const loaded = () => [...document.fonts].filter(({ status }) => status === 'loaded').map(({ family }) => family)
  await expect
    .poll(() => page.evaluate(loaded))
    .toEqual(expect.arrayContaining(['Fraunces Extended', 'Fraunces Vietnamese']))
})
