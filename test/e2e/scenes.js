// Set-ups that several specs play on a demo.

/** Enough enemies, each on a row of their own, that the tracker has to scroll. It is left at its top. */
export async function overfillTracker(app, tracker) {
  await app.send('joinEncounter', { groups: [{ name: 'Deckhand', count: 30 }] })
  await tracker.toggle('Deckhands')
  await tracker.page.locator('.tracker').evaluate((list) => list.scrollTo(0, 0))
}

/** The arguments of `app.send` for a small Grave Wound in Saga Machine, whose flip turns up these cards. */
export const graveWoundOn = (who, attacker, cards) => [
  'damage',
  { who: [who], amount: 2, type: 'cut', critical: true, bypass: true, attacker },
  Object.fromEntries(cards.map((card, i) => [`${who}:flip:0${i ? `:${i}` : ''}`, card])),
]

export const graveWound = (app, name, ...cards) =>
  app.send(...graveWoundOn(app.named(name).id, app.named('Wrecker 1').id, cards))
