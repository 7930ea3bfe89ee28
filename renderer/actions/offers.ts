import fuzzysort from 'fuzzysort'
import { readCharacters } from '@shared/api/calls/characters'
import { listRoster } from '@shared/api/calls/roster'
import { effectTerms } from '@shared/command-bar/effects'
import type { Grammar, Parse } from '@shared/command-bar/grammar'
import { presentIn } from '@shared/command-bar/parse'
import { parseAnyCommand } from '@shared/command-bar/parse-any'
import type { CommandRequest } from '@shared/engine/command'
import type { Id } from '@shared/engine/records'
import { joined, plain, type Phrase } from '@shared/engine/text/phrase'
import { fold, sameText } from '@shared/engine/text/typed-text'
import { abbreviates, wordsOf } from '@shared/roster/name-matching'
import { roleOf, type RosterEntry } from '@shared/roster/roster-entry'
import { ask } from '../campaign/client'
import { useCampaign, worldOf } from '../campaign/store'
import { useTracker } from '../encounter/tracker/tracker'
import { useGameView } from '../games'
import { openEditor } from '../roster/dialogs'
import { rulesPages } from '../settings/rules-pages'
import { medicWords } from '../triage/medic-words'
import { actionsInOrder, runAction } from './actions'
import { previewOf } from './command-preview'
import { useHelpDialogs } from './help-dialogs'

/** A row of the command bar. It does something, or it `becomes` a typed command for the GM to finish. */
export type Offer = {
  label: string
  group: string
  explain?: string
  keys?: string[]
  preview?: Phrase[]
  /** Why it cannot be done. */
  refusal?: string | null
} & ({ run(): unknown } | { request: CommandRequest } | { becomes: string })

export interface Offers {
  offers: Offer[]
  /** Whether the GM has to choose among the first of them. */
  asks: boolean
  message: string
}

const MOST_FOUND = 30
const SHORTEST_LOOK_UP = 4

/** Works it out once for each state of the campaign, and not for each letter. */
function perRevision<Value>(make: () => Value): () => Value {
  let kept: { at: string; value: Value } | undefined
  return () => {
    const { campaign, records } = useCampaign()
    const at = `${campaign.uuid} ${records.revision}`
    if (kept?.at !== at) kept = { at, value: make() }
    return kept.value
  }
}

const currentRoster = perRevision(async () => (await ask(listRoster, {})) ?? [])
const currentTreatments = perRevision(treatmentOffers)

const ON_THE_SELECTION = ['Combatant', 'Conditions', 'Hazards', 'Actions']

const actionOffers = (): Offer[] =>
  actionsInOrder()
    .filter(({ id, disabled }) => !disabled && id !== 'command.open')
    .map((action) => {
      const { inspected, subjects } = useTracker()
      const whose = subjects.length > 1 ? `${subjects.length} selected` : inspected?.name
      // What acts on the selection says whom it means.
      return ON_THE_SELECTION.includes(action.group) ? { ...action, explain: whose } : action
    })

function showRow(id: Id) {
  useTracker().select([id])
  runAction('go.encounter')
}

function characterOffers(roster: RosterEntry[]): Offer[] {
  const { records } = useCampaign()
  const { rows } = useTracker()
  const inTracker = rows.flatMap((id) => records.characters.get(id) ?? [])
  return [
    ...inTracker.map(({ id, name }) => ({ label: name, group: 'Select', run: () => showRow(id) })),
    ...roster.flatMap((entry): Offer[] => [
      ...(entry.kind === 'template' && !entry.archived
        ? [{ label: entry.name, group: 'Add to the fight', becomes: `add 1 ${entry.name}` }]
        : []),
      { label: entry.name, explain: roleOf(entry), group: 'Open the sheet', run: () => openEditor(entry.id) },
    ]),
  ]
}

/** Whatever could be done for anyone present, by the best medic for it. */
function treatmentOffers(): Offer[] {
  const { rules } = useCampaign()
  const world = worldOf(rules)
  return presentIn(world).flatMap(({ id, name }) =>
    rules.treatments(world, id).map(({ action, need, terms, blocked, warning, options: [best] }) => ({
      label: `${action}: ${name}`,
      group: 'Treatment',
      explain: plain(need),
      preview: best && !blocked ? [joined([medicWords(best), terms, warning])] : [],
      refusal: blocked,
      ...(best ? { request: best.request } : { run() {} }),
    })),
  )
}

async function rulesOffers(typed: string): Promise<Offer[]> {
  const pages = typed.length < SHORTEST_LOOK_UP ? [] : await rulesPages(useGameView())
  const run = () => (useHelpDialogs().open = { type: 'rules', search: typed })
  const mentions = (page: string) => fold(page).includes(fold(typed))
  return pages.some(mentions) ? [{ label: `Look up “${typed}” in the rules`, group: 'Help', run }] : []
}

function termOffers({ terms }: Grammar, actions: Offer[]): Offer[] {
  const name = useTracker().inspected?.name ?? ''
  const offered = new Set(actions.map(({ label }) => label))
  return [...terms, ...effectTerms(worldOf(useCampaign().rules))]
    .filter(({ label }) => !offered.has(label))
    .map((term) => ({ ...term, becomes: `${name} ${term.words}` }))
}

function exampleOffers({ examples }: Grammar, roster: RosterEntry[]): Offer[] {
  const name = (useTracker().inspected ?? presentIn(worldOf(useCampaign().rules))[0])?.name
  const creature = roster.find(({ kind, archived }) => kind === 'template' && !archived)?.name ?? 'ganger'
  return [
    ...(name ? examples.map(({ words, means }) => [`${name} ${words}`, means]) : []),
    [`add 5 ${creature}`, 'Creatures for the fight'],
    ['rest 3 days', 'Downtime'],
  ].map(([typedCommand = '', explain]) => ({
    label: typedCommand.toLowerCase(),
    explain,
    group: 'Command',
    becomes: typedCommand.toLowerCase(),
  }))
}

async function commandOffers(parses: Parse[]): Promise<Offer[]> {
  const ids = parses.flatMap(({ needs = [] }) => needs)
  const uncached = ids.length ? ((await ask(readCharacters, { ids })) ?? []) : []
  return parses.map(({ label, explain, request }) => ({
    label,
    explain,
    group: 'Command',
    keys: parses.length === 1 ? ['Enter'] : [],
    ...previewOf(request, uncached),
    request,
  }))
}

function isShortFor(typed: string, label: string): boolean {
  const [short, whole] = [wordsOf(typed), wordsOf(label)]
  return sameText(short[0] ?? '', whole[0] ?? '') && abbreviates(short, whole)
}

export async function offersFor(text: string): Promise<Offers> {
  const { rules } = useCampaign()
  const [grammar, starters, roster] = await Promise.all([rules.grammar(), rules.bestiary(), currentRoster()])
  const typed = text.trim()
  const actions = actionOffers()
  if (!typed) {
    const keyed = actions.filter(({ keys }) => keys?.length)
    return { offers: [...exampleOffers(grammar, roster), ...keyed], asks: false, message: '' }
  }

  const things = [...actions, ...characterOffers(roster), ...termOffers(grammar, actions), ...currentTreatments()]
  const found = fuzzysort
    .go(fold(typed), things, { key: ({ label }) => fold(label), limit: MOST_FOUND, threshold: 0.4 })
    .toSorted((a, b) => b.score - a.score || things.indexOf(a.obj) - things.indexOf(b.obj))
    .map(({ obj }) => obj)
  // A GM who does not know what an action is called types what it does.
  const described = actions.filter(
    ({ explain, group }) => !ON_THE_SELECTION.includes(group) && ` ${fold(explain ?? '')}`.includes(` ${fold(typed)}`),
  )
  const { parses, problem, hint } = parseAnyCommand(typed, {
    world: worldOf(rules),
    grammar,
    roster,
    starters,
    selected: useTracker().subjects,
  })
  const parsed = await commandOffers(parses)

  // "add a" is the start of an action's name before it is a typed command, and "bring in eel" is short for one.
  const named = found.filter(({ label }) => fold(label).startsWith(fold(typed)) || isShortFor(typed, label))
  const others = parsed.length ? [] : [...found, ...described, ...(await rulesOffers(typed))]
  const offers = [...new Set([...named, ...parsed, ...others])]
  const asks = parsed.length > 1 && !named.length
  const nothing = offers.length
    ? ''
    : (hint ?? 'Nothing here is called that. A command starts with a name, then says what happened.')
  return {
    offers,
    asks,
    message: asks ? 'Which do you mean? Pick with the arrows, or type more.' : (!named.length && problem) || nothing,
  }
}
