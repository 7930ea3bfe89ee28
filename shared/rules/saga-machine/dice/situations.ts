import type { SagaCharacter } from '../game'
import { USES, type Use } from '../names'
import { countOf } from '../sheet/scores'
import type { Modifier, TestSpec } from './pool'
import type { TestOverride } from './tests'

type Flag = 'hinderingWound' | 'fixation' | 'bolstered' | 'stressBoon'

/** Something that bears on a test only if the GM says so. */
export interface Situation {
  id: Use | Flag
  label: string
  explain: string
}

const USE_WORDS: Record<Use, string> = { arm: 'that arm', leg: 'that leg', hand: 'that hand', sight: 'sight' }

function limbSituation({ state }: SagaCharacter, use: Use): Situation | null {
  const causes = state.effects.flatMap(({ title, traits }) =>
    traits.flatMap((trait) => {
      if (trait.kind === 'fails' && trait.use === use) return { title, banes: Infinity }
      return trait.kind === 'baneUsing' && trait.use === use ? { title, banes: trait.count } : []
    }),
  )
  if (!causes.length) return null
  const banes = causes.reduce((total, cause) => total + cause.banes, 0)
  return {
    id: use,
    label: `Needs ${USE_WORDS[use]}${banes === Infinity ? ': fails' : ` ${'⊖'.repeat(banes)}`}`,
    explain: causes.map(({ title }) => title).join('\n'),
  }
}

/** The tick boxes to offer for the character's test. */
export function situationsOf(character: SagaCharacter): Situation[] {
  const { injuries, conditions, stress } = character.state
  const found = USES.flatMap((use) => limbSituation(character, use) ?? [])
  const offer = (applies: unknown, id: Flag, label: string, explain: string) =>
    void (applies && found.push({ id, label, explain }))

  const fixation = conditions.find(({ kind }) => kind === 'fixation')
  const wounded = injuries.some(({ kind }) => kind !== 'fatigue')
  offer(wounded, 'hinderingWound', 'A wound hinders ⊖', 'If you think that one of their wounds gets in the way.')
  offer(fixation, 'fixation', 'Fixation ⊖', `If this is not about ${fixation?.subject || 'what they are fixed on'}.`)
  offer(countOf(character, 'bolstered'), 'bolstered', 'Bolstered ⊕', 'Spends one Bolstered.')
  offer(stress, 'stressBoon', 'Stress boon ⊕', `If its die shows ${stress} or less, there is a mental break.`)
  return found
}

/** The ticked boxes, as an override. */
export function overrideOf(character: SagaCharacter, ticked: readonly Situation['id'][]): TestOverride {
  const ids = situationsOf(character).flatMap(({ id }) => (ticked.includes(id) ? id : []))
  const uses = USES.filter((use) => ids.includes(use))
  const flags = ids.filter((id) => !uses.some((use) => use === id))
  return { ...(uses.length > 0 && { uses }), ...Object.fromEntries(flags.map((flag) => [flag, true])) }
}

/** What the GM can say of an attack's target. */
export const TARGET_SITUATIONS = {
  cover: { source: 'Cover', count: -1, cover: true },
  heavyCover: { source: 'Heavy cover', count: -2, cover: true },
  largeTarget: { source: 'Large target', count: 1 },
  smallTarget: { source: 'Small target', count: -1 },
  beyondRange: { source: 'Beyond range', count: -1 },
} satisfies Record<string, Modifier>
export type TargetSituation = keyof typeof TARGET_SITUATIONS

/** Cover does not add up: only the best counts. */
function withBestCover(modifiers: Modifier[]): Modifier[] {
  const [best] = modifiers.filter(({ cover }) => cover).sort((a, b) => a.count - b.count)
  return modifiers.filter((modifier) => !modifier.cover || modifier === best)
}

/** The test with the GM's override applied. */
export function withOverride(spec: TestSpec, override: TestOverride = {}): TestSpec {
  const { edge = 0, boons = 0, modifier = 0, uses = spec.uses, stressBoon = false } = override
  const extra = withBestCover([...(spec.extra ?? []), ...(override.target ?? []).map((id) => TARGET_SITUATIONS[id])])
  if (override.hinderingWound) extra.push({ source: 'Wound', count: -1 })
  if (override.fixation) extra.push({ source: 'Fixation', count: -1 })
  if (override.bolstered) extra.push({ source: 'Bolstered', count: 1 })
  if (boons) extra.push({ source: 'GM', count: boons })
  const stressBoons = (spec.stressBoons ?? 0) + edge + Number(stressBoon)
  return { ...spec, uses, extra, stressBoons, modifier: (spec.modifier ?? 0) + modifier }
}
