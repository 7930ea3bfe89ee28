const times = (count, make) => Array.from({ length: count }, (_, n) => make(n))

export const HIT = { 'saga-machine': 'cut', 'these-lucky-stars': 'physical' }

const WEAPON = { 'saga-machine': { damage: 4, type: 'cut' }, 'these-lucky-stars': {} }

export const libraryOf = (count, rules) =>
  times(count, (n) => {
    const name = `${['Élan', 'Frost', 'Gloom', 'Haze', 'Ichor'][n % 5]} ${n}`
    const steps = [{ kind: 'damage', amount: { dice: 1 + (n % 3), plus: n % 4 }, type: HIT[rules] }]
    return [
      { kind: 'item', value: { name, uses: 9, steps } },
      { kind: 'action', value: { name, steps } },
      { kind: 'effect', value: { title: name, timing: { every: 'round', steps } } },
      { kind: 'weapon', value: { name, ...WEAPON[rules] } },
    ][n % 4]
  })

const INJURED = {
  'saga-machine': (count) => ({
    sheet: { overrides: { health: 200 } },
    state: { injuries: times(count, (n) => ({ kind: n % 6 ? 'wound' : 'grave', value: 1 + (n % 3) })) },
  }),
  'these-lucky-stars': (count) => ({
    sheet: { level: 20, armor: { def: 200 } },
    state: { wounds: times(count, (n) => ({ type: 'contusion', severity: n % 6 ? 'minor' : 'major' })) },
  }),
}

/** Brings the party to 20, of whom Magpie has 200 items and 60 injuries, and gives the campaign a library of 500. */
export async function enlarge(gm, rules) {
  await gm.send('importLibrary', { entries: libraryOf(500, rules) })
  const items = libraryOf(800, rules).flatMap(({ kind, value }) => (kind === 'item' ? value : []))
  const { sheet, state } = INJURED[rules](60)
  const drafts = [
    { name: 'Magpie', sheet, state: { ...state, items } },
    ...times(15, (n) => ({ name: `Hand ${n + 1}`, ...INJURED[rules](3) })),
  ]
  return (await gm.send('addCharacters', { drafts })).created[0]
}
