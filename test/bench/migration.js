import fs from 'node:fs'
import path from 'node:path'
import { IDS_PER_COMMAND } from '@shared/engine/records'
import { withCommas } from '@shared/engine/records/fields'
import { withDatabase } from '../fixtures/campaign-files'
import { FORMATS_FOLDER } from '../fixtures/formats'
import { Gm } from '../fixtures/gm'
import { timed } from './support/statistics'

const CHARACTERS = 2_000

/** Repeats the journal and the characters of a file of format 1. */
function grow(db, lines) {
  const one = (sql) => db.prepare(sql).pluck().get()
  const span = (one('SELECT revision FROM progress') + 1) * IDS_PER_COMMAND
  const repeat = (table, count) => {
    const copies = Math.ceil(count / one(`SELECT count(*) FROM ${table}`))
    db.exec(`WITH RECURSIVE copies (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < ${copies})
      INSERT INTO ${table} (id, data) SELECT id + n * ${span}, json_set(data, '$.id', id + n * ${span}, '$.side', 'enemy')
      FROM copies, ${table} ORDER BY 1`)
    return copies
  }
  const copies = Math.max(repeat('journal', lines), repeat('characters', CHARACTERS))
  db.exec(`INSERT INTO journal_search (rowid, words, who, kind)
    SELECT id, (SELECT group_concat(atom, '') FROM json_tree(data, '$.text') WHERE key IS NOT 'tone'),
      (SELECT group_concat(value, ' ') FROM json_each(data, '$.who')), data ->> 'kind'
    FROM journal WHERE id > ${span};
    UPDATE progress SET revision = (revision + 1) * ${copies + 1}`)
}

/** Opening includes the check for damage and the backup that come before a migration. */
export async function measure({ long }) {
  const lines = long ? 200_000 : 20_000
  const gm = new Gm()
  try {
    const file = path.join(gm.folder, 'Old.tourniquet')
    fs.copyFileSync(path.join(FORMATS_FOLDER, '1-saga-machine.tourniquet'), file)
    withDatabase(file, (db) => db.transaction(() => grow(db, lines))())
    return [
      { name: `Open a file of format 1 with ${withCommas(lines)} lines`, ms: await timed(() => gm.service.open(file)) },
    ]
  } finally {
    gm.leave()
  }
}
