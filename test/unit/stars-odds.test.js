import { expect, test } from 'vitest'
import { chanceToLead, chanceToReach, chanceToWin, exactPercent } from '@shared/rules/lucky-stars/dice/odds'

/** By throwing each die in turn, as at the table. */
function byThrowing(dice, needed) {
  if (needed <= 0) return 1
  if (!dice) return 0
  return [1, 2, 3, 4, 5, 6].reduce(
    (odds, face) => odds + byThrowing(face === 6 ? dice : dice - 1, needed - face) / 6,
    0,
  )
}

test('the odds of exploding dice match throwing them out, with Luck too', () => {
  for (const dice of [1, 2, 3]) {
    for (let target = 0; target <= 36; target++) {
      expect(chanceToReach({ dice, bonus: 2 }, target)).toBeCloseTo(byThrowing(dice, target - 2), 12)
      const lucky = [1, 2, 3, 4].reduce((odds, luck) => odds + byThrowing(dice, target + 3 - luck) / 4, 0)
      expect(chanceToReach({ dice, bonus: -3, luck: true }, target)).toBeCloseTo(lucky, 12)
    }
  }
})

test('a tie is the defender’s in an attack, and nobody’s in a contest', () => {
  const die = { dice: 1, bonus: 0 }
  // Two exploding dice tie with chance 5/36 + 5/36² + … = 1/7.
  expect(chanceToLead(die, die)).toBeCloseTo(3 / 7, 12)
  expect(chanceToWin(die, die)).toBeCloseTo(1 / 2, 12)
  expect(chanceToLead({ dice: 0, bonus: 9 }, { dice: 2, bonus: 2 })).toBeCloseTo(15 / 36, 12)
})

test('Luck counts on a contest’s first roll, and not when a tie is rolled again', () => {
  const [lucky, other] = [
    { dice: 1, bonus: 0, luck: true },
    { dice: 1, bonus: 0 },
  ]
  const tie = chanceToLead(lucky, other, 0) - chanceToLead(lucky, other)
  expect(tie).toBeGreaterThan(0.05)
  expect(chanceToWin(lucky, other)).toBeCloseTo(chanceToLead(lucky, other) + tie / 2, 12)
})

test('only a sure thing reads 100%', () => {
  expect([1, 0.99999, 21 / 36, 1e-9].map(exactPercent)).toEqual(['100%', '>99.9%', '58.3%', '<0.1%'])
})
