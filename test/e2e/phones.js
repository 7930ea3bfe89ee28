import { acceptAll } from '../fixtures/phone.js'

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true }

/** Loopback is a secure context and the table's network is not, so this takes away what a real phone would lack. */
function asInsecure() {
  delete Crypto.prototype.randomUUID
  delete Crypto.prototype.subtle
  for (const name of ['clipboard', 'wakeLock', 'serviceWorker', 'locks', 'storage'])
    Reflect.deleteProperty(Navigator.prototype, name)
}

/** A browser context of its own, at a phone's size and with touch. */
export async function openPhone(browser, url, options = {}) {
  const context = await browser.newContext({ ...PHONE, ...options })
  await context.addInitScript(asInsecure)
  const phone = await context.newPage()
  await phone.goto(url)
  return phone
}

export async function joinAs(phone, app, name) {
  await phone.getByRole('button', { name, exact: true }).tap()
  await phone.getByRole('heading', { name: 'Waiting for the GM' }).waitFor()
  await acceptAll(app)
  await phone.getByRole('navigation').waitFor()
  return phone
}
