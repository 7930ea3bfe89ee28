import assert from 'node:assert/strict'

/** Each step lists the keys that it takes. `play` is a `Story`. */
export const steps = {
  look: { keys: [], play() {} },
  start: {
    keys: ['who', 'initiators'],
    play: (story, { who = Object.keys(story.ids), initiators = [] }) =>
      story.send('startEncounter', { who: who.map(story.id), initiators: initiators.map(story.id) }),
  },
  next: { keys: [], play: (story) => story.send('nextTurn') },
  round: {
    keys: [],
    async play(story) {
      const { round } = story.records.encounter ?? assert.fail('no encounter is running')
      do await story.send('nextTurn')
      while (story.records.encounter.round === round)
    },
  },
  end: { keys: [], play: (story) => story.send('endEncounter') },
  join: { keys: ['who'], play: (story, { who }) => story.send('joinEncounter', { who: [story.id(who)] }) },
  leave: { keys: ['who'], play: (story, { who }) => story.send('leaveEncounter', { who: [story.id(who)] }) },
  spend: { keys: ['who', 'ap'], play: (story, { who, ap }) => story.send('spendAp', { who: story.id(who), ap }) },
  undo: { keys: [], play: (story) => story.gm.call('undo') },
  redo: { keys: [], play: (story) => story.gm.call('redo') },
  reopen: { keys: [], play: (story) => story.gm.restart() },
}
