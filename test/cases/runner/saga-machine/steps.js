import assert from 'node:assert/strict'

export const answerKeys = ['pick']

export function answer(story, ask, { pick }) {
  if (ask.type !== 'joker') return undefined
  if (pick && !ask.detail.cards.includes(pick)) assert.fail(`${pick} was not among the Joker’s cards`)
  return pick
}

const injuryAt = (story, who, place) =>
  story.character(who).state.injuries[place - 1] ?? assert.fail(`${who} has no injury ${place}`)

export const steps = {
  test: {
    keys: ['who', 'test', 'boons', 'banes', 'stressBoon', 'uses'],
    play: (story, { who, test, boons = 0, banes = 0, stressBoon, uses }) =>
      story.send('test', { who: [story.id(who)], test, override: { boons: boons - banes, stressBoon, uses } }),
  },
  damage: {
    keys: ['who', 'amount', 'type', 'critical', 'pierce', 'bypass', 'shot', 'ongoing'],
    play: (story, { who, pick, ...hit }) => story.send('damage', { who: [story.id(who)], ...hit }),
  },
  pace: { keys: ['who', 'to'], play: (story, { who, to }) => story.send('setPace', { who: story.id(who), pace: to }) },
  staunch: {
    keys: ['medic', 'who'],
    play: (story, { medic, who }) => story.send('staunch', { medic: story.id(medic), who: story.id(who) }),
  },
  firstAid: {
    keys: ['medic', 'who', 'injury'],
    play: (story, { medic, who, injury }) =>
      story.send('firstAid', { medic: story.id(medic), who: story.id(who), injury: injuryAt(story, who, injury).id }),
  },
  breather: { keys: ['who'], play: (story, { who }) => story.send('breather', { who: story.id(who) }) },
  surgery: {
    keys: ['medic', 'who', 'card'],
    play(story, { medic, who, card }) {
      const effect =
        story.character(who).state.effects.find((other) => other.card === card) ?? assert.fail(`${who} has no ${card}`)
      return story.send('surgery', { medic: story.id(medic), who: story.id(who), effect: effect.id })
    },
  },
  lift: {
    keys: ['who', 'injury'],
    play(story, { who, injury }) {
      const lifted = injuryAt(story, who, injury)
      const injuries = story
        .character(who)
        .state.injuries.map((other) => (other === lifted ? { ...other, ongoing: false } : other))
      return story.send('editCharacter', { who: story.id(who), change: { state: { injuries } } })
    },
  },
}
