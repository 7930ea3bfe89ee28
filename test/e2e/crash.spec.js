import { expect, test } from '@playwright/test'
import { integrityOf, namesIn } from '../fixtures/campaign-files.js'
import { soak } from '../soak/soak.js'
import { App } from './app.js'

test('killed at random moments, the app keeps every acknowledged command and no half of one', async () => {
  expect((await soak(8, 1)).commands).toBeGreaterThan(0)
})

test('two apps that write to one campaign at once lose nothing that either acknowledged', async () => {
  const apps = [await new App().start(), new App()]
  try {
    await apps[0].call('newCampaign', { name: 'Shared', rules: 'saga-machine' })
    const { path } = await apps[0].call('readBackups')
    await apps[1].start(path)

    const acknowledged = []
    const write = async (app, a) => {
      for (let n = 0; n < 40;) {
        try {
          await app.send('addCharacter', { name: `${a}.${n}`, kind: 'template' })
          acknowledged.push(`${a}.${n++}`)
        } catch (refusal) {
          expect(refusal.message).toMatch(/another program/i)
        }
      }
    }
    await Promise.all(apps.map(write))
    expect([integrityOf(path), namesIn(path).sort()]).toEqual(['ok', acknowledged.sort()])
  } finally {
    for (const app of apps.reverse()) await app.stop()
  }
})
