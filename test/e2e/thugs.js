export const SCENES = {
  'saga-machine': {
    hero: 'Odo',
    other: 'Thessaly',
    sheet: { weapons: [{ name: 'Stick', damage: 0, type: 'sm' }] },
    armored: { armor: { armor: 99 } },
  },
  'these-lucky-stars': {
    hero: 'Marisol',
    other: 'Pip',
    sheet: { level: 10, armor: { def: 3 }, weapons: [{ name: 'Stick' }] },
    armored: { full: ['physical'] },
  },
}

/** Puts thugs in place of a demo's numbered enemies. If they are `harmless`, the party is too well armored to be hurt. */
export async function bringThugs(app, rules, count, { harmless = false, theirTurn = false } = {}) {
  const { sheet, armored, hero, other } = SCENES[rules]
  const numbered = app.everyone().filter(({ name }) => / \d$/.test(name))
  await app.send('leaveEncounter', { who: numbered.map(({ id }) => id) })
  await app.send('joinEncounter', { groups: [{ name: 'Thug', count, minion: true, sheet }] })
  if (harmless) {
    await app.send('editCharacters', {
      who: [hero, other].map((name) => app.named(name).id),
      change: { sheet: armored },
    })
  }
  const first = app.named('Thug 1').id
  if (theirTurn && app.encounter.turn !== first) await app.send('handTurn', { who: first })
}
