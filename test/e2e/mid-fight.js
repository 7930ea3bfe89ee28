/** Plays each demo on to where its screens have most to show. */
export const MID_FIGHT = {
  async 'saga-machine'(app) {
    const id = (name) => app.named(name).id
    const hit = (name, amount, type, subject, card) =>
      app.send(
        'damage',
        { who: [id(name)], amount, type, subject, critical: Boolean(card) },
        card && { [`${id(name)}:flip:0`]: card },
      )
    const suffer = (name, kind) => app.send('addCondition', { who: [id(name)], kind })

    await hit('Ilsabet', 7, 'pi', 'Pipe gun')
    await hit('Wrecker 1', 6, 'burn', 'Laspistol')
    await hit('Thessaly', 5, 'cut', 'Cleaver')
    await hit('Thessaly', 3, 'fat', 'Smoke')
    await hit('Mother Brine', 10, 'pi', 'Carbine')
    await hit('Wrecker 2', 6, 'sm', '', '9♠')
    for (let turn = 0; turn < 8; turn++) await app.send('nextTurn')

    await hit('Wrecker 2', 3, 'fat', 'Shock baton')
    await hit('Mother Brine', 8, 'burn', 'Laspistol')
    await hit('Odo', 8, 'pi', 'Scattergun')
    await hit('Odo', 12, 'sm', '', 'Q♦')
    await app.send('nextTurn')
    await suffer('Wrecker 2', 'prone')
    await suffer('Mother Brine', 'dazed')
    await app.send('spendAp', { who: id('Kestrel'), ap: 1 })
    await hit('Ilsabet', 5, 'cut', 'Cleaver')
  },

  async 'these-lucky-stars'(app) {
    const who = (name) => [app.named(name).id]
    const wound = (name, type, severity, subject) =>
      app.send('addWound', { who: who(name), wound: { type, severity, subject } })
    const left = (name, state) => app.send('editCharacter', { who: app.named(name).id, change: { state } })

    while (app.encounter.turn !== app.named('Pip').id) {
      await app.send('nextTurn', {}, { [`${app.named('Brannoch').id}:ap:0`]: 0 })
    }
    await app.send('spendAp', { who: app.named('Pip').id, ap: 1 })
    await left('Marisol', { vit: 3, def: 2 })
    await left('Assessor Voss', { vit: 4, def: 3 })
    await left('Pip', { vit: 2 })
    await app.send('damage', { who: who('Bailiff 1'), amount: 2 })
    await app.send('addCondition', { who: who('Bailiff 2'), kind: 'shaken' })
    await wound('Pip', 'burn', 'minor', 'Stun baton')
    await wound('Assessor Voss', 'contusion', 'minor', 'Cable wrench')
    await wound('Marisol', 'puncture', 'major', 'Needle rifle')
  },
}
