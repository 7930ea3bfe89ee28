import { randomBytes } from 'node:crypto'
import type Database from 'better-sqlite3'
import { minutesToNextEffect } from '@shared/engine/actions/timed-effects'
import type { JournalLine } from '@shared/engine/journal'
import type { Id, Records } from '@shared/engine/records'
import type { Source } from '@shared/engine/world'
import { ruleSet } from '@shared/rules/games'
import type { Change } from './changes'
import { indexedWords } from './journal-search'
import { lineInRow } from './journal-rows'

/** A statement that changed the file, with its values. Run again on the same rows, it changes them in the same way. */
export type Write = [sql: string, values: unknown[]]

const NAMED_NPC = `kind = 'named' AND (side NOT IN ('party', 'ally') OR archived)`

/** Those of a list of characters who are in `ailing`, or could be. */
const MAY_AIL = `SELECT value FROM json_each(?)
  WHERE value IN ailing OR EXISTS (SELECT 1 FROM characters WHERE characters.id = value AND ${NAMED_NPC})`

/** Merges this many pages of the search index, which keeps it quick to search. */
const MERGE_INDEX = `INSERT INTO journal_search (journal_search, rank) VALUES ('merge', ?)`
const LINES_TO_A_PAGE = 20

/** An open campaign's rows. */
export class CampaignFile {
  private readonly statements = new Map<string, Database.Statement>()
  /** Set while `recording` runs. */
  private writes: Write[] | null = null

  readonly source: Source = {
    campaign: (id) => this.read('campaign', id),
    characters: (id) => this.read('characters', id),
    encounters: (id) => this.read('encounters', id),
    prepared: (id) => this.read('prepared', id),
    plans: (id) => this.read('plans', id),
    imports: (id) => this.read('imports', id),
    library: (id) => this.read('library', id),
    journal: (id) => this.read('journal', id),
    party: () =>
      this.ids(
        `SELECT id FROM characters INDEXED BY party
         WHERE side IN ('party', 'ally') AND kind <> 'template' AND NOT archived ORDER BY id`,
      ),
    // A file that has just been upgraded lists every NPC, until this is first asked.
    ailing: () => this.ids('SELECT id FROM ailing').filter((id) => this.noteHealth(id)),
  }

  constructor(
    readonly path: string,
    public db: Database.Database,
  ) {}

  /** Goes on with another connection to the same path. */
  reconnect(db: Database.Database): void {
    this.close()
    this.statements.clear()
    this.db = db
  }

  /** Prepares each statement once. */
  sql(text: string): Database.Statement {
    return this.statements.get(text) ?? this.prepare(text)
  }

  private prepare(text: string): Database.Statement {
    const statement = this.db.prepare(text)
    const run = statement.run.bind(statement)
    statement.run = (...values) => {
      const result = run(...values)
      this.writes?.push([text, values])
      return result
    }
    this.statements.set(text, statement)
    return statement
  }

  /** Gives what `work` returns, and every write of its that was not rolled back. */
  recording<T>(work: () => T): [T, Write[]] {
    const writes = (this.writes = [])
    try {
      return [work(), writes]
    } finally {
      this.writes = null
    }
  }

  /** The first column of each row, as numbers. */
  ids(text: string, ...values: unknown[]): Id[] {
    return this.sql(text)
      .pluck()
      .all(...values)
      .map(Number)
  }

  /** The first column of the first row, as text. */
  text(text: string, ...values: unknown[]): string | null {
    const found = this.sql(text)
      .pluck()
      .get(...values)
    return typeof found === 'string' ? found : null
  }

  image(table: keyof Records, id: Id): string | null {
    return this.text(`SELECT data FROM ${table} WHERE id = ?`, id)
  }

  read<Name extends keyof Records>(table: Name, id: Id): Records[Name] | undefined {
    const image = this.image(table, id)
    const parse: typeof JSON.parse = table === 'journal' ? lineInRow : JSON.parse
    return image === null ? undefined : parse(image)
  }

  apply(changes: Change[]): void {
    const lines = changes.filter(({ table }) => table === 'journal').length
    if (lines) this.sql(MERGE_INDEX).run(BigInt(Math.ceil(lines / LINES_TO_A_PAGE)))
    for (const { table, id, before, after } of changes) {
      if (after === null) this.sql(`DELETE FROM ${table} WHERE id = ?`).run(id)
      else if (before === null) this.sql(`INSERT INTO ${table} (id, data) VALUES (?, ?)`).run(id, after)
      else this.sql(`UPDATE ${table} SET data = ? WHERE id = ?`).run(after, id)

      if (table !== 'journal') continue
      if (before !== null) this.sql('DELETE FROM journal_search WHERE rowid = ?').run(id)
      if (after !== null) this.index(JSON.parse(after))
    }
    const characters = changes.filter(({ table }) => table === 'characters').map(({ id }) => id)
    if (characters.length) for (const id of this.ids(MAY_AIL, JSON.stringify(characters))) this.noteHealth(id)
  }

  /** Keeps a character's entry in `ailing` true, and says whether there is one. The rules decide, so SQL cannot. */
  private noteHealth(id: Id): boolean {
    const image = this.text(`SELECT data FROM characters WHERE id = ? AND ${NAMED_NPC}`, id)
    const ails = image !== null && this.ails(JSON.parse(image))
    this.sql(ails ? 'INSERT OR IGNORE INTO ailing VALUES (?)' : 'DELETE FROM ailing WHERE id = ?').run(id)
    return ails
  }

  private ails(character: Records['characters']): boolean {
    const rules = ruleSet(this.text(`SELECT data ->> 'rules' FROM campaign`) ?? '')
    return !rules.isDead(character) && (rules.feelsTime(character) || minutesToNextEffect(character) < Infinity)
  }

  private index(line: JournalLine): void {
    const insert = this.sql('INSERT INTO journal_search (rowid, words, who, kind) VALUES (?, ?, ?, ?)')
    insert.run(line.id, indexedWords(line), line.who.join(' '), line.kind)
  }

  /** Outside a transaction, each statement would lock the file and check it anew. */
  reading<T>(read: () => T): T {
    return this.db.transaction(read).deferred()
  }

  /** All of `write` is on disk, or none of it. Inside another transaction, it is a savepoint. */
  transaction<T>(write: () => T): T {
    const earlier = this.writes?.length ?? 0
    try {
      return this.db.transaction(write).immediate()
    } catch (problem) {
      this.writes?.splice(earlier)
      throw problem
    }
  }

  /** Rises with every write, undo included. */
  get revision(): number {
    return this.ids('SELECT revision FROM progress')[0] ?? 0
  }

  /** The command that is waiting at a question, as JSON text. */
  get pending(): string | null {
    return this.text('SELECT pending FROM progress')
  }

  /** Drawn anew with every revision, so that two copies that have gone their own ways are never taken for one. */
  get mark(): string {
    return this.text('SELECT mark FROM progress') ?? ''
  }

  /** Whether the file has this mark, or had it within the last hundred writes or so. */
  followsFrom(mark: string): boolean {
    return this.text(`SELECT mark || ' ' || earlier_marks FROM progress`)?.split(' ').includes(mark) ?? false
  }

  advance(pending: string | null): void {
    this.sql(
      `UPDATE progress SET revision = revision + 1, pending = ?, mark = ?,
         earlier_marks = substr(mark || ' ' || earlier_marks, 1, 1700)`,
    ).run(pending, randomBytes(8).toString('hex'))
  }

  close(): void {
    this.db.close()
  }
}
