import { namesOf } from '../../engine/characters'
import { command } from '../../engine/command'
import { reward, rewardsSchema } from '../../roster/rewards'

export const giveRewards = command('giveRewards', {
  input: rewardsSchema,
  run: (world, rewards) => `Rewards for ${namesOf(world, reward(world, rewards))}`,
})
