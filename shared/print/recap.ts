import { clockText } from '../engine/clock'
import { roundBegan } from '../engine/fight/turns'
import type { Character } from '../engine/records'
import { capitalised, counted } from '../engine/text/phrase'
import { eveningBegan } from '../journal/outcomes'
import type { Entry } from '../players/phone-rules'
import { isHeading, type Recap } from '../players/recap'
import { entryDetail, type Standing } from '../players/standing'
import { across, cell, heading, passage, type Band, type Row, type Section } from './blocks'
import { figure, figureWidth } from './figure'
import { titleBand, withFooters } from './frame'
import { BODY, SHEET_WIDTH, SMALL, STRONG, textStyle, type Graphic, type TextStyle } from './marks'
import { layOut, type PageSetup } from './pages'
import type { SheetRules } from './rules'

const TITLE = 250
const HALF = 384
/** A story of more lines than this is set in two columns. */
const ONE_COLUMN = 12

const row = (width: number, text: string, style: TextStyle): Row => ({ cells: [cell(0, width, passage(text, style))] })

const pair = (title: string, text: string, width: number): Row => ({
  cells: [cell(0, TITLE - 10, passage(title, STRONG)), cell(TITLE, width - TITLE, passage(text, SMALL))],
})

const entryRows = (entries: Entry[], width: number) =>
  entries.map((entry) => pair(entry.title, capitalised(entryDetail(entry)), width))

const list = (title: string, body: Row[]): Band[] =>
  body.length ? [across({ head: heading(title, SHEET_WIDTH), body, ruled: SHEET_WIDTH, full: true })] : []

function ailments({ score, injuries, conditions }: Standing, character: Character, game: SheetRules): Band {
  const width = SHEET_WIDTH - figureWidth(character.sheet.body) - 24
  return across({
    head: heading('Where you stand', SHEET_WIDTH),
    body: [row(width, `${score}.`, BODY), ...entryRows([...injuries, ...conditions], width)],
    ruled: width,
    full: true,
    beside: figure(character.sheet.body, game.hurtPlaces(character), SHEET_WIDTH),
  })
}

/** The lines that name this character or nobody, such as a shared note, under their fights' headings. */
const ownStory = ({ story }: Recap, { id }: Standing) =>
  story.filter(
    ({ type, names }) =>
      type !== roundBegan.type && type !== eveningBegan.type && (!names.length || names.includes(id)),
  )

function storyBand(title: string, story: Recap['story'], count: number): Band {
  const leftOut = story.length - count
  const width = count > ONE_COLUMN ? HALF : SHEET_WIDTH
  const rows = story.slice(leftOut).map((line): Row => ({
    ...(isHeading(line)
      ? row(width, line.text, STRONG)
      : { cells: [cell(0, 10, passage('·', STRONG)), cell(10, width - 10, passage(line.text, SMALL))] }),
    tight: true,
  }))
  const half = count > ONE_COLUMN ? Math.ceil(count / 2) : count
  const top = heading(
    'What happened',
    SHEET_WIDTH,
    leftOut ? `After ${counted(leftOut, 'earlier line')}` : capitalised(title),
  )
  const column = (marks: Graphic[], body: Row[]): Section[] => [{ head: { height: top.height + 5, marks }, body }]
  return {
    columns: [
      { x: 0, sections: column(top.marks, rows.slice(0, half)) },
      { x: SHEET_WIDTH - HALF, sections: column([], rows.slice(half)) },
    ],
  }
}

/** More lines than this never fit on a page. */
const MOST_LINES = 110

/** One player's page. It has as much of the story, counting from its end, as there is room for. */
export function recapPages(
  recap: Recap,
  own: Standing,
  character: Character,
  game: SheetRules,
  setup: PageSetup,
): Graphic[][] {
  const now = clockText(recap.clock.minute, recap.clock.firstDate)
  const others = recap.standing.filter(({ id }) => id !== own.id)
  const bands = [
    titleBand(['Recap for', own.name], ['Player', character.player], ['Printed at', now], setup),
    { ...across({ body: [row(SHEET_WIDTH, own.fit, textStyle('serif', 19))] }), gap: 6 },
    ...(own.score ? [ailments(own, character, game)] : []),
    ...list('Needed first', entryRows(own.needs, SHEET_WIDTH)),
    ...list(
      'The others',
      others.map(({ name, fit }) => pair(name, fit, SHEET_WIDTH)),
    ),
  ]
  const story = ownStory(recap, own)
  const withStory = (count: number, ...after: Band[]) =>
    layOut([...bands, ...(count ? [storyBand(recap.title, story, count)] : []), ...after], setup)
  const fewest = withStory(0).length
  let [fits, tooMany] = [0, Math.min(story.length, MOST_LINES) + 1]
  while (tooMany - fits > 1) {
    const count = Math.floor((fits + tooMany) / 2)
    if (withStory(count).length > fewest) tooMany = count
    else fits = count
  }
  // With no room at all, the story's end goes on another page.
  const count = fits || Math.min(story.length, MOST_LINES)
  const notes = across({ head: heading('Notes', SHEET_WIDTH), body: [], ruled: SHEET_WIDTH })
  const [plain, withNotes] = [withStory(count), withStory(count, notes)]
  return withFooters(withNotes.length > plain.length ? plain : withNotes, own.name, `Recap of ${recap.title}`, setup)
}
