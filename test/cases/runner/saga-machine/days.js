/** One block a patient, or one for each stretch that a single test covers. */
function careBlocks(story, count, { medic, patients, every = 1 }) {
  const once = every > 1
  const length = once ? every : count
  const starts = Array.from({ length: Math.ceil(count / length) }, (_, i) => i * length + 1)
  return starts.flatMap((day) =>
    patients.map((name) => ({
      kind: 'care',
      who: story.id(name),
      medic: story.id(medic),
      day,
      days: Math.min(length, count - day + 1),
      once,
    })),
  )
}

export const steps = {
  days: {
    keys: ['count', 'rest', 'care'],
    async play(story, { count, rest = 'safe', care }) {
      const remove = story.records.plan?.blocks.map(({ id }) => id)
      await story.send('editPlan', { remove, put: care ? careBlocks(story, count, care) : [], set: { rest } })
      await story.send('advanceDays', { days: count })
    },
  },
}
