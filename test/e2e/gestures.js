/** How many clicks, drags and key presses `act` takes, as the page itself counts them. */
export async function gesturesOf(page, act) {
  await page.evaluate(() => {
    const isCounting = 'gestures' in window
    window.gestures = 0
    if (isCounting) return
    addEventListener('pointerdown', () => window.gestures++, true)
    addEventListener('keydown', ({ key }) => !['Shift', 'Control'].includes(key) && window.gestures++, true)
  })
  await act()
  return page.evaluate(() => window.gestures)
}
