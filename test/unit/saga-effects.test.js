import { describe, expect, test } from 'vitest'
import { sourceOf } from '@shared/api/page-records'
import { isOfUse } from '@shared/engine/actions/outlook'
import { withoutSecrets } from '@shared/players/known'
import { COMMON_ACTIONS, STARTER_ITEMS } from '@shared/rules/saga-machine/actions/common-actions'
import { harm, hazardSteps } from '@shared/rules/saga-machine/actions/hazards'
import { chanceToLive } from '@shared/rules/saga-machine/conditions/survival-odds'
import { armorLeft } from '@shared/rules/saga-machine/sheet/scores'
import { armed, target } from '../fixtures/armed'

const hurt = (value, scores) => ({ ...target(scores), state: { injuries: [{ kind: 'wound', value }] } })

async function scene(drafts, weapons = 'Pistol 5 pi, Club 3 sm') {
  const fight = await armed(weapons, drafts)
  const { gm, bo, ada } = fight
  const action = (name) => COMMON_ACTIONS.find((one) => one.name === name)
  return {
    ...fight,
    suffer: (name, steps = hazardSteps(name)) => gm.send('befall', { who: [bo], name, steps }),
    give: (effect) => gm.send('befall', { who: [bo], name: effect.title, steps: [{ kind: 'effect', effect }] }),
    act: (actor, name, ...who) => gm.send('takeAction', { actor, action: action(name), who }),
    async use(name, who) {
      const items = STARTER_ITEMS.filter((item) => item.name === name)
      await gm.send('editCharacter', { who: ada, change: { state: { items } } })
      await gm.send('useItem', { actor: ada, item: fight.state(ada).items[0].id, who })
    },
    danger: () => gm.world.rules.danger(gm.character(bo)),
    modifiers: () =>
      gm.records.feed
        .findLast(({ type }) => type === 'tested')
        .data.pool.modifiers.map(({ source, count }) => `${source} ${count}`),
  }
}

describe('hazards', () => {
  test('fire grows one ongoing Wound past armor, and adds Dying at Health with no card', async () => {
    const { gm, bo, state, suffer, nextRound, wounds, conditions } = await scene([hurt(7, { health: 10, armor: 6 })])
    await suffer('On fire')
    await nextRound()
    expect(state(bo).injuries[1]).toMatchObject({ kind: 'wound', value: 2, subject: 'On fire', ongoing: true })
    expect(conditions(bo)).toEqual([])
    await nextRound()
    expect([wounds(), conditions(bo)]).toEqual([['wound 7', 'wound 4'], ['dying 1']])
    expect([armorLeft(gm.character(bo)), gm.records.campaign.props.discards]).toEqual([6, []])
  })

  test('Staunch Bleeding does not end it, and its injury heals only once it is over', async () => {
    const { gm, bo, suffer, nextRound, wounds, danger, use } = await scene()
    await suffer('On fire')
    await gm.send('addCondition', { who: [bo], kind: 'bleeding', type: 'burn' })
    await nextRound()
    expect(danger()).toBe('Bleeding and On fire')
    await gm.send('staunch', { medic: null, who: bo })
    const heal = () => suffer('Healing', [{ kind: 'heal', amount: { plus: 9 } }])
    await heal()
    expect([danger(), wounds()]).toEqual(['On fire', ['wound 2']])
    await use('Extinguisher', [bo])
    await heal()
    expect([danger(), wounds()]).toEqual([null, []])
  })

  test('catching fire twice is one fire, and a later fire is a new injury', async () => {
    const { gm, bo, suffer, nextRound, wounds } = await scene()
    await suffer('On fire')
    await suffer('On fire')
    await nextRound()
    await gm.send('dealWithDanger', { who: [bo] })
    await suffer('On fire')
    await nextRound()
    expect(wounds()).toEqual(['wound 2', 'wound 2'])
  })

  test('an End test avoids one round of poison and does not end it, and the immune are in no danger', async () => {
    const { gm, bo, suffer, nextRound, wounds, danger } = await scene()
    await suffer('Poisoned')
    gm.dice.rolls.test = [7, 6]
    await nextRound()
    expect(wounds()).toEqual([])
    await nextRound()
    expect(wounds()).toEqual(['wound 1'])
    await gm.send('editCharacter', { who: bo, change: { sheet: { immune: ['tox'] } } })
    expect(danger()).toBeNull()
  })

  test('a fall is one ordinary hit that skips armor', async () => {
    const { gm, bo, suffer, wounds } = await scene([target({ health: 3, armor: 6 })])
    await suffer('Fall')
    expect([wounds(), armorLeft(gm.character(bo)), gm.records.campaign.props.discards]).toEqual([
      ['grave 3'],
      6,
      ['2♠'],
    ])
  })

  test('a timer in turns runs out in a fight and outside one, and its last steps are taken', async () => {
    const { gm, bo, give, nextRound, wounds, state } = await scene()
    const acid = {
      title: 'Acid',
      until: 'turn',
      turns: 2,
      timing: { every: 'round', steps: [harm(1, 'cor')], atTheEnd: [harm(5, 'fat')] },
    }
    await give(acid)
    await nextRound()
    await nextRound()
    expect([wounds(), state(bo).effects, state(bo).injuries[0].ongoing]).toEqual([['wound 1', 'fatigue 5'], [], false])
    await gm.send('endEncounter')
    await give(acid)
    await gm.send('passRound')
    await gm.send('passRound')
    expect([wounds().slice(2), state(bo).effects]).toEqual([['wound 2', 'fatigue 5'], []])
  })

  test('an injury follows its effect through a renaming and a removal by hand', async () => {
    const { gm, bo, suffer, nextRound, state } = await scene()
    const edit = (effects) => gm.send('editCharacter', { who: bo, change: { state: { effects } } })
    await suffer('On fire')
    await nextRound()
    await edit([{ ...state(bo).effects[0], title: 'Napalm' }])
    await nextRound()
    expect(state(bo).injuries).toMatchObject([{ subject: 'Napalm', value: 4, ongoing: true }])
    await edit([])
    expect(state(bo).injuries).toMatchObject([{ subject: 'Napalm', value: 4, ongoing: false }])
  })

  test('the name of a secret effect reaches the players through neither its injury nor the journal', async () => {
    const { gm, bo, give, suffer, nextRound, wounds } = await scene()
    const known = () =>
      JSON.stringify([withoutSecrets(gm.world, gm.character(bo)), gm.records.feed.map((line) => gm.known(line))])
    await give({ title: 'Hemlock', timing: { every: 'round', steps: [harm(3, 'tox')] } })
    await nextRound()
    expect(known()).not.toContain('Hemlock')
    await gm.send('dealWithDanger', { who: [bo] })
    await suffer('Healing', [{ kind: 'heal', amount: { plus: 1 } }])
    expect(wounds()).toEqual(['wound 2'])
    expect(known()).not.toContain('Hemlock')
  })

  test.each([
    // End 5 fails End-12 on 1 to 6.
    ['a test that avoids it', { check: { stat: 'end', against: 12 }, steps: [harm(30, 'tox')] }, [0.4, 0.4 ** 3]],
    // Only a 1 on the d2 leaves the total short of 3 × Health.
    ['dice', { steps: [{ ...harm(0, 'tox'), amount: { dice: 1, sides: 2, plus: 28 } }] }, [0.5, 0]],
  ])('the odds of survival count an effect with %s', async (_, timing, expected) => {
    const { gm, bo, give } = await scene([target({ health: 10 })])
    await give({ title: 'Venom', timing: { every: 'round', ...timing } })
    const odds = [1, 3].map((rounds) => chanceToLive(sourceOf(gm.records), gm.character(bo), rounds))
    expect(odds).toEqual(expected.map((chance) => expect.closeTo(chance, 9)))
  })
})

describe('actions', () => {
  test('cover stays on whoever took it, counts against shots alone, and ends when they leave it', async () => {
    const { bo, act, shoot, modifiers, state } = await scene([target({ health: 99 })])
    await act(bo, 'Take cover')
    await act(bo, 'Take heavy cover')
    expect(state(bo)).toMatchObject({ ap: 1, effects: [{ title: 'Heavy cover' }] })
    await shoot([5, 5, 5], { override: { target: ['cover'] } })
    expect(modifiers()).toEqual(['Heavy cover -2'])
    await shoot([9], { weapon: 1 })
    expect(modifiers()).toEqual([])
    await act(bo, 'Leave cover')
    await shoot([5])
    expect([modifiers(), state(bo).ap]).toEqual([[], 1])
  })

  test('a grapple is an attack that Hinders until its victim wins Athletics against Melee', async () => {
    const { gm, ada, bo, act, modifiers, state, wounds } = await scene()
    await gm.send('addCondition', { who: [bo], kind: 'prone' })
    gm.dice.rolls.test = [8, 1]
    await act(ada, 'Grapple', bo)
    const held = () => state(bo).conditions.some(({ kind, subject }) => kind === 'hindered' && subject === 'grappled')
    expect([modifiers(), held(), wounds()]).toEqual([['Prone target 1'], true, []])
    gm.dice.rolls.test = [6, 5, 6, 6]
    await act(bo, 'Escape', ada)
    expect(held()).toBe(true)
    await act(bo, 'Escape', ada)
    expect(held()).toBe(false)
  })

  test('nobody is still grappled once the fight is over, but another hindrance stays', async () => {
    const { gm, ada, bo, act, state } = await scene()
    gm.dice.rolls.test = [10]
    await act(ada, 'Grapple', bo)
    await gm.send('addCondition', { who: [bo], kind: 'hindered' })
    expect(state(bo).conditions).toHaveLength(2)
    await gm.send('leaveEncounter', { who: [bo] })
    expect(state(bo).conditions).toEqual([expect.not.objectContaining({ subject: 'grappled' })])
  })

  test('what an action on an area does to whoever takes it is done once', async () => {
    const { gm, ada, targets, state } = await scene([target(), target(), target()])
    const action = { name: 'Scream', targets: 'area', steps: [{ ...harm(1, 'fat'), self: true }] }
    await gm.send('takeAction', { actor: ada, action, who: targets })
    expect(state(ada).injuries).toMatchObject([{ kind: 'fatigue', value: 1 }])
  })

  test('Escape and Let go are offered only during a grapple', async () => {
    const { gm, ada, bo, act } = await scene()
    const offered = (who) => COMMON_ACTIONS.filter((action) => isOfUse(gm.world, who, action)).map(({ name }) => name)
    const usual = ['Move', 'Take cover', 'Take heavy cover', 'Grapple']
    expect(offered(ada)).toEqual(usual)
    gm.dice.rolls.test = [10]
    await act(ada, 'Grapple', bo)
    expect(offered(ada)).toEqual([...usual, 'Let go'])
    expect(offered(bo)).toEqual([...usual, 'Escape'])
  })

  test.each([
    ['dies', 'kill', {}],
    ['passes out', 'setUnconscious', { unconscious: true }],
    ['flees', 'withdraw', { how: 'fled' }],
    ['surrenders', 'withdraw', { how: 'surrendered' }],
    ['is removed', 'leaveEncounter', {}],
  ])('a grappler who %s lets go, and Undo brings the hold back', async (_, command, input) => {
    const { gm, ada, bo, act, state } = await scene()
    gm.dice.rolls.test = [10]
    await act(bo, 'Grapple', ada)
    await gm.send(command, { who: [bo], ...input })
    expect(state(ada).conditions).toEqual([])
    await gm.call('undo')
    expect(state(ada).conditions).toMatchObject([{ subject: 'grappled', count: 1, holders: [bo] }])
  })

  test('each grappler has one hold, which only they can let go, and only they can be escaped', async () => {
    const { gm, ada, targets, act, state, conditions } = await scene([target(), target(), target()])
    const [bo, cy, bystander] = targets
    gm.dice.rolls.test = [10, 10, 10]
    for (const holder of [bo, bo, cy]) await act(holder, 'Grapple', ada)
    expect(conditions(ada)).toEqual(['hindered 2'])
    const letGo = COMMON_ACTIONS.find(({ name }) => name === 'Let go')
    expect([bo, bystander].map((who) => isOfUse(gm.world, who, letGo))).toEqual([true, false])
    await expect(act(bystander, 'Let go', ada)).rejects.toThrow('is not holding Ada')
    await expect(act(ada, 'Escape', bystander)).rejects.toThrow('is not holding Ada')
    await act(bo, 'Let go', ada)
    expect([state(bo).holding, state(ada).conditions]).toMatchObject([undefined, [{ count: 1, holders: [cy] }]])
    await gm.send('withdraw', { who: [ada], how: 'fled' })
    expect(conditions(ada)).toEqual([])
  })

  test('one action removes one hindrance', async () => {
    const { gm, bo, act, conditions } = await scene()
    await gm.send('addCondition', { who: [bo], kind: 'hindered', count: 2 })
    await act(bo, 'Remove a hindrance', bo)
    expect(conditions(bo)).toEqual(['hindered 1'])
  })

  test('a grenade that is an item is one roll too, and can be critical', async () => {
    const { gm, use, targets, wounds } = await scene([6, 13, 14].map((tn) => target({ tn })))
    gm.dice.rolls.test = [5, 1, 1]
    await use('Grenade', targets)
    expect(targets.map((id) => wounds(id))).toEqual([['grave 13'], ['wound 6'], []])
  })

  test('clotting foam staunches with no roll', async () => {
    const { gm, bo, use, conditions } = await scene()
    for (const kind of ['bleeding', 'dying']) await gm.send('addCondition', { who: [bo], kind })
    await use('Clotting foam', [bo])
    expect(conditions(bo)).toEqual([])
  })
})
