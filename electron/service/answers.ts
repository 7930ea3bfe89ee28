import { z } from 'zod'
import { parseOrRefuse, whole } from '@shared/engine/fields'
import { counted } from '@shared/engine/phrase'
import { APP_ROLLS, type Ask, type RollAsk } from '@shared/engine/question'
import { refuse } from '@shared/engine/refusal'

function checkRoll({ dice, sides, explodes, brief }: RollAsk, given: unknown): void {
  if (typeof given === 'object' && given !== null && 'total' in given) {
    const range = brief ? brief.total : { least: dice, most: explodes ? 999 : dice * sides }
    if (!range) refuse('This roll needs the faces of its dice.')
    parseOrRefuse(whole('This total', range.least, range.most), given.total)
    return
  }
  const { faces } = parseOrRefuse(z.object({ faces: z.array(whole('A face', 1, sides)) }), given)
  const due = dice + (explodes ? faces.filter((face) => face === sides).length : 0)
  if (faces.length !== due) refuse(`This roll has ${counted(due, 'die', 'dice')}, not ${faces.length}.`)
}

/** Refuses dice that cannot have been rolled. Cards and decisions are checked by the table as it plays them. */
export function checkAnswer(ask: Ask, given: unknown): void {
  if (ask.kind === 'roll' && given !== APP_ROLLS) checkRoll(ask, given)
}
