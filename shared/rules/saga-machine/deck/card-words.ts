import { isMechanical, limbName, type Body } from '../../../engine/bodies'
import { capitalised, counted, listed } from '../../../engine/text/phrase'
import { CONDITION_RULES } from '../conditions/condition-rules'
import type { Effect, Ending, Trait } from '../conditions/effects'
import { MENTAL, PHYSICAL, STAT_NAMES, STATS, type Stat } from '../names'
import type { InstantEffect, Card } from './cards'

const marks = (mark: '⊕' | '⊖', count: number) => mark.repeat(count)

function statsInWords(stats: Stat[], name: (stat: Stat) => string): string {
  const are = (group: readonly Stat[]) => stats.length === group.length && group.every((stat) => stats.includes(stat))
  if (are(STATS)) return 'all'
  if (are(MENTAL)) return 'mental'
  return are(PHYSICAL) ? 'physical' : listed(stats.map(name), STATS.length)
}

export function traitWords(trait: Trait, body?: Body): string {
  switch (trait.kind) {
    case 'bane':
    case 'boon':
      return `${marks(trait.kind === 'bane' ? '⊖' : '⊕', trait.count)} on ${statsInWords(trait.stats, (stat) => STAT_NAMES[stat])} tests`
    case 'baneUsing':
      return `${marks('⊖', trait.count)} on tests that need ${trait.use === 'sight' ? 'sight' : `this ${limbName(trait.use, body)}`}`
    case 'fails':
      return `Tests that need ${trait.use === 'sight' ? 'sight' : `this ${limbName(trait.use, body)}`} fail without a roll`
    case 'cover':
      return `${marks('⊖', trait.count)} on ranged attacks against them`
    case 'halveMove':
      return 'Move is halved'
    case 'crawl':
      return 'Can only crawl, at half Move'
    case 'cannotMove':
      return 'Cannot stand or move'
    case 'noReactions':
      return 'No reactions'
    case 'mortal':
      return 'Draws a card each round. On a Joker, dies when that round ends'
  }
}

/** A word or two, for a chip. */
export function traitBrief(trait: Trait, body?: Body): string {
  switch (trait.kind) {
    case 'bane':
    case 'boon':
      return `${capitalised(statsInWords(trait.stats, capitalised))} ${marks(trait.kind === 'bane' ? '⊖' : '⊕', trait.count)}`
    case 'baneUsing':
      return `${capitalised(limbName(trait.use, body))} ${marks('⊖', trait.count)}`
    case 'fails':
      return `${capitalised(limbName(trait.use, body))} fails`
    case 'cover':
      return `Cover ${marks('⊖', trait.count)}`
    case 'halveMove':
      return '½ Move'
    case 'crawl':
      return 'Crawls'
    case 'cannotMove':
      return 'Move 0'
    case 'noReactions':
      return 'No reactions'
    case 'mortal':
      return 'Dies on a Joker'
  }
}

function blowWords(blow: InstantEffect, body?: Body): string {
  switch (blow.kind) {
    case 'condition':
      return `Gains ${blow.count > 1 ? `${blow.count} ` : ''}${CONDITION_RULES[blow.condition].name}`
    case 'panicBanes':
      return `${marks('⊖', blow.count)} on this wound’s Panic test`
    case 'loseOneAp':
      return 'Loses 1 AP now, or next round if none is left'
    case 'loseAllAp':
      return 'Loses all AP now, or next round if none is left'
    case 'stress':
      return 'Gains 1 Stress'
    case 'fatigue':
      return 'Takes 1d10 fatigue'
    case 'secondWound':
      return 'Takes 1d10 more damage, as a wound of its own'
    case 'drop':
      return 'Drops what is held'
    case 'dropFromHand':
      return `Drops what this ${limbName('hand', body)} holds`
    case 'discharge':
      return 'A held gun fires at the nearest ally; a melee weapon hurts its holder'
  }
}

/** Everything that a card does, a sentence each. */
export function cardWords({ blows = [], lasting, body }: Pick<Card, 'blows' | 'lasting'> & { body?: Body }): string[] {
  // The one card that does nothing but worsen a Panic test is left empty on a machine.
  if (!blows.length && !lasting && isMechanical(body)) return ['Nothing more: a machine does not panic']
  return [
    ...blows.map((blow) => blowWords(blow, body)),
    ...(lasting?.traits ?? []).map((trait) => traitWords(trait, body)),
  ]
}

const ENDING_WORDS: Record<Ending, string> = {
  turn: 'Ends after their next turn',
  encounter: 'Ends with the fight',
  minor: 'Ends with minor surgery',
  major: 'Ends with major surgery',
  regrowth: 'Ends with regrowth',
  removed: 'Lasts until the GM ends it',
}

/** What a machine or a vehicle needs in place of each treatment. */
export const REPAIR_NAMES: Partial<Record<Ending, string>> = {
  minor: 'minor repair',
  major: 'major repair',
  regrowth: 'rebuilding',
}

export function endingWords({ until, body }: Pick<Effect, 'until' | 'body'>): string {
  const repair = isMechanical(body) && REPAIR_NAMES[until]
  return repair ? `Ends with ${repair}` : ENDING_WORDS[until]
}

/** The time that an effect has left, for a chip. */
export function timeLeft({ until, turns, counting, body }: Effect): string {
  if (isMechanical(body) && REPAIR_NAMES[until]) return 'until repaired'
  if (until === 'turn') return turns > 1 ? counted(turns, 'turn') : counting ? 'this turn' : 'next turn'
  return {
    encounter: 'this fight',
    minor: 'until surgery',
    major: 'until surgery',
    regrowth: 'until regrown',
    removed: '',
  }[until]
}
