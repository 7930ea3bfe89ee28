import { capitalised } from '../../../engine/text/phrase'
import { cell, passage, type Section } from '../../../print/blocks'
import { CAPTION, centred, textStyle, shape, slash, STRONG, times, words } from '../../../print/marks'
import type { SagaCharacter } from '../game'
import { armorLeft } from '../sheet/scores'

const SHIELD = 'M0 -15C-4 -12 -9 -11 -14 -11V1C-14 9 -7 13 0 16C7 13 14 9 14 1V-11C9 -11 4 -12 0 -15Z'
const MOST_SHIELDS = 14
const SHIELDS_WHEN_BLANK = 7

function otherValues(character: SagaCharacter): string {
  const { armor } = character.sheet
  const worn = (['ballistic', 'reflect'] as const).flatMap((value) =>
    armor[value] ? `${capitalised(value)} ${armorLeft(character, value)}/${armor[value]}` : [],
  )
  return [...worn, ...(armor.bulky ? [`Bulky ${armor.bulky}`] : []), ...(armor.powered ? ['Powered'] : [])].join(' · ')
}

/** A shield for each point, to strike off as it wears. */
export function armorSection(character: SagaCharacter | null, width: number): Section {
  const full = character?.sheet.armor.armor ?? 0
  const left = character ? armorLeft(character) : 0
  const count = full && full <= MOST_SHIELDS ? full : SHIELDS_WHEN_BLANK
  const pitch = Math.min(38, width / count)
  const scale = Math.min(1, pitch / 32)

  const shields = times(count, (i) => {
    const x = pitch * i + 15 * scale
    const outline = shape(SHIELD, x, 17, 1, { scale })
    if (count !== full) return [outline]
    return [outline, i < left ? centred(i + 1, x, 17, textStyle('strong', 13 * scale)) : slash(x, 17, 7 * scale, 1.3)]
  })
  const hint = (character && otherValues(character)) || 'Strike one off when a hit gets through.'
  return {
    body: [
      {
        cells: [
          cell(0, 46, passage('Armor', STRONG)),
          cell(48, width - 106, passage(character?.sheet.armor.name ?? '')),
        ],
        marks: character ? [words(full ? `${left}/${full}` : 0, width, 0, STRONG, { align: 'right', room: 54 })] : [],
      },
      { height: 54, marks: [...shields, words(hint, 0, 45, CAPTION, { room: width })] },
    ],
  }
}
