export const steps = {
  days: {
    keys: ['count', 'rest'],
    async play(story, { count, rest = true }) {
      await story.send('editPlan', { set: { rest: rest ? 'full' : 'none' } })
      await story.send('advanceDays', { days: count })
    },
  },
}
