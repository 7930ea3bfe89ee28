import fc from 'fast-check'
import { expect, test } from 'vitest'
import { readNotation, writeNotation } from '@shared/rules/saga-machine/dice/notation'
import { Misreading } from '@shared/rules/saga-machine/dice/notation-names'

const OWN = [
  { name: 'Sleight of Hand', stat: 'dex' },
  { name: 'Zero-G', stat: 'spd' },
  { name: '3D Printing', stat: 'int' },
  { name: 'Échecs', stat: 'int' },
  { name: 'Pilot/Drive', stat: 'spd' },
]

test.each([
  ['Int-8', { stat: 'int', skill: null, tn: 8, versus: null, extended: null, boons: 0 }],
  ['Det/Awareness vs. Stealth', { stat: 'det', skill: 'Awareness', versus: { stat: 'spd', skill: 'Stealth' } }],
  [
    'End/Survival-10 (Tally 10, 1 day)',
    { stat: 'end', skill: 'Survival', tn: 10, extended: { tally: 10, interval: '1 day' } },
  ],
  ['Panic-10', { stat: 'det', panic: true, tn: 10 }],
  ['  dex / STEALTH — 12 ', { stat: 'dex', skill: 'Stealth', tn: 12 }],
  ['dex10', { stat: 'dex', tn: 10 }],
  ['Perception\u00a0−\u00a014', { stat: 'per', skill: null, tn: 14 }],
  ['per awareness tn 8', { stat: 'per', skill: 'Awareness', tn: 8 }],
  ['pers daunting', { stat: 'chr', skill: 'Persuasion', tn: 14 }],
  ['Str vs 12', { tn: 12, versus: null }],
  ['Chr/Deception against will', { versus: 'willpower' }],
  ['Melee vs. Defence TN', { versus: 'defense' }],
  [
    'Athletics versus Spd/Athletics tally 8 per round',
    { versus: { stat: 'spd' }, extended: { tally: 8, interval: 'round' } },
  ],
  ['Trade-12 (tally: 20)', { extended: { tally: 20, interval: '' } }],
  ['Int-8 ⊕⊕⊖', { tn: 8, boons: 1 }],
  ['int 10 bane', { tn: 10, boons: -1 }],
  ['Academics (Biology)-12 (Tally 5, 2 hours)', { skill: 'Academics', specialisation: 'Biology', tn: 12 }],
  ['sleight of hand 10', { stat: 'dex', skill: 'Sleight of Hand' }],
  ['End/Zero-G-12', { stat: 'end', skill: 'Zero-G', tn: 12 }],
  ['3d printing-8', { skill: '3D Printing', tn: 8 }],
  ['echecs vs. Pilot/Drive', { skill: 'Échecs', versus: { skill: 'Pilot/Drive' } }],
  ['Dex/juggling-10', { stat: 'dex', skill: 'Juggling' }],
])('%s', (typed, expected) => {
  const read = readNotation(typed, OWN)
  expect(read).toMatchObject(expected)
  expect(readNotation(writeNotation(read), OWN)).toEqual(read)
})

function misreadingOf(typed) {
  try {
    readNotation(typed, OWN)
  } catch (thrown) {
    expect(thrown).toBeInstanceOf(Misreading)
    return thrown
  }
}

test.each([
  ['[]', /stat or a skill is needed/],
  ['Dex/[]-', /skill is needed after the slash/],
  ['Dex/Stealth[]', /TN is needed/],
  ['Dex/[Stelth]-10', /Did you mean Stealth/],
  ['[Dxe]/Stealth-10', /Did you mean Dex/],
  ['[Stealth]/Dex-10', /before the slash/],
  ['[Juggling]-10', /needs its stat/],
  ['Per vs. [Sneak]', /not a stat or a skill/],
  ['Per vs.[]', /stat or a skill is needed/],
  ['Per vs. Stealth-[10]', /no TN/],
  ['Int-[2.5]', /whole number/],
  ['Int-[1000]', /0 to 999/],
  ['Int-8 [please]', /can follow the TN/],
  ['Int [(Law)]-8', /Only a skill/],
  ['End-10 (Tally [ten], 1 day)', /Tally must be/],
  ['End-10 (Tally [0])', /1 to 999/],
  ['End-10 (Tally 5) [now]', /Nothing comes after/],
])('%s is refused at the brackets', (marked, reason) => {
  const { span, message } = misreadingOf(marked.replace(/[[\]]/g, ''))
  expect(span).toEqual({ at: marked.indexOf('['), text: marked.slice(marked.indexOf('[') + 1, marked.indexOf(']')) })
  expect(message).toMatch(reason)
  expect(message).toContain(`character ${span.at + 1}`)
})

test('whatever is typed is read, or refused at a place in it', () => {
  const piece = fc.constantFrom(...'Dex|Stealth|Panic|/|-| |vs.|10|(|)|Tally|,|⊕|bane|easy|x|é|א|'.split('|'))
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 9 }), (pieces) => {
      const typed = pieces.join('')
      const span = misreadingOf(typed)?.span ?? { at: 0, text: '' }
      expect(span.at).toBeLessThanOrEqual(typed.length)
      expect(typed.slice(span.at, span.at + span.text.length)).toBe(span.text)
    }),
    { seed: 3, numRuns: 3_000 },
  )
})
