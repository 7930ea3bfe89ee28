import assert from 'node:assert/strict'

export const answerKeys = ['wound']

function choiceOf(words) {
  const [, severity, type, limb] =
    /^(minor|major) (\w+)(?: (arm|leg))?$/.exec(words) ?? assert.fail(`cannot read the wound “${words}”`)
  return { severity, type, limb }
}

/** A case records every AP with a step of its own, so nothing was spent unrecorded. */
export function answer(story, ask, { wound }) {
  if (ask.type === 'ap') return 0
  return ask.type === 'wound' && typeof wound === 'string' ? choiceOf(wound) : undefined
}

const woundAt = (story, who, place) =>
  place && (story.character(who).state.wounds[place - 1] ?? assert.fail(`${who} has no wound ${place}`)).id

export const steps = {
  test: {
    keys: ['who', 'attribute', 'target', 'advantage', 'luck'],
    play: (story, { who, attribute, target, advantage, luck }) =>
      story.send('test', { who: [story.id(who)], trait: attribute, target, override: { advantage, luck } }),
  },
  damage: {
    keys: ['who', 'amount', 'type', 'extreme', 'nonLethal'],
    // A knock-out asks nothing, so its wound is said beforehand.
    play: (story, { who, wound, ...hit }) =>
      story.send(
        'damage',
        { who: [story.id(who)], ...hit },
        wound && hit.nonLethal ? { [`${story.id(who)}:wound:0`]: choiceOf(wound) } : {},
      ),
  },
  wound: {
    keys: ['who'],
    play: (story, { who, wound }) => story.send('addWound', { who: [story.id(who)], wound: choiceOf(wound) }),
  },
  condition: {
    keys: ['who', 'add', 'remove', 'rounds'],
    play(story, { who, add, remove, rounds }) {
      const [kind, ...part] = (add ?? remove).split(' ')
      return story.send(add ? 'addCondition' : 'removeCondition', {
        who: [story.id(who)],
        kind,
        rounds,
        part: part.join(' '),
      })
    },
  },
  dress: {
    keys: ['medic', 'who', 'ap'],
    play: (story, { medic, who, wound, ap }) =>
      story.send('dress', { medic: story.id(medic), who: story.id(who), wound: woundAt(story, who, wound), ap }),
  },
  pressure: {
    keys: ['by', 'who'],
    play: (story, { by, who, wound }) =>
      story.send('pressure', { by: story.id(by), who: story.id(who), wound: woundAt(story, who, wound) }),
  },
  stabilise: {
    keys: ['medic', 'who'],
    play: (story, { medic, who }) => story.send('stabilise', { medic: story.id(medic), who: story.id(who) }),
  },
  wake: {
    keys: ['by', 'who'],
    play: (story, { by, who }) => story.send('wake', { by: story.id(by), who: story.id(who) }),
  },
  rest: { keys: [], play: (story) => story.send('restHour') },
}
