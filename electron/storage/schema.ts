import { SEEN_BY_ID, WHO_FOUGHT } from './format-2-players'

/** "TQET", in the file's header. */
export const APPLICATION_ID = 0x54514554

/** Each step takes a file from one format to the next; a file's `user_version` is how many it has had. */
export const MIGRATIONS: readonly string[] = [
  `
  CREATE TABLE campaign (id INTEGER PRIMARY KEY, data TEXT NOT NULL) STRICT;
  CREATE TABLE plans (id INTEGER PRIMARY KEY, data TEXT NOT NULL) STRICT;
  CREATE TABLE prepared (id INTEGER PRIMARY KEY, data TEXT NOT NULL) STRICT;
  CREATE TABLE encounters (id INTEGER PRIMARY KEY, data TEXT NOT NULL) STRICT;

  CREATE TABLE characters (
    id INTEGER PRIMARY KEY,
    name TEXT AS (data ->> 'name') STORED,
    kind TEXT AS (data ->> 'kind') STORED,
    side TEXT AS (data ->> 'side') STORED,
    archived INTEGER AS (data ->> 'archived') STORED,
    tags TEXT AS (data -> 'tags') STORED,
    player TEXT AS (data ->> 'player') STORED,
    portrait TEXT AS (data ->> 'portrait') STORED,
    origin TEXT AS (data ->> 'origin') STORED,
    data TEXT NOT NULL
  ) STRICT;
  CREATE INDEX party ON characters (id) WHERE side IN ('party', 'ally') AND kind <> 'template' AND NOT archived;
  CREATE INDEX roster ON characters (kind, name);

  CREATE TABLE journal (
    id INTEGER PRIMARY KEY,
    quiet INTEGER AS (coalesce(data ->> 'quiet', 0)) STORED,
    type TEXT AS (data ->> 'type') STORED,
    encounter INTEGER AS (data ->> 'encounter') STORED,
    data TEXT NOT NULL
  ) STRICT;
  CREATE INDEX feed ON journal (id) WHERE NOT quiet;
  CREATE INDEX journal_seen ON journal (id) WHERE data ->> 'seen' IS NOT NULL;
  CREATE INDEX journal_by_type ON journal (type);
  CREATE INDEX journal_by_encounter ON journal (encounter) WHERE encounter IS NOT NULL;
  CREATE VIRTUAL TABLE journal_search USING fts5 (
    words, who, kind,
    content = '', contentless_delete = 1, detail = column, prefix = '1 2 3', tokenize = 'unicode61 remove_diacritics 2'
  );

  CREATE TABLE steps (id INTEGER PRIMARY KEY, undone INTEGER NOT NULL, label TEXT NOT NULL, data TEXT NOT NULL) STRICT;
  CREATE INDEX steps_by_state ON steps (undone);

  CREATE TABLE portraits (hash TEXT PRIMARY KEY, type TEXT NOT NULL, bytes BLOB NOT NULL) STRICT;

  CREATE TABLE progress (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    revision INTEGER NOT NULL,
    pending TEXT,
    mark TEXT NOT NULL
  ) STRICT;
  INSERT INTO progress VALUES (1, 0, NULL, '');
  `,
  `
  CREATE TABLE imports (id INTEGER PRIMARY KEY, data TEXT NOT NULL) STRICT;
  CREATE TABLE library (id INTEGER PRIMARY KEY, data TEXT NOT NULL) STRICT;
  CREATE TABLE intents (id INTEGER PRIMARY KEY, intent TEXT NOT NULL, written TEXT NOT NULL) STRICT;

  UPDATE characters SET data = json_set(data, '$.state.injuries', json((
    SELECT json_group_array(json_remove(value, '$.bleeds')) FROM json_each(data, '$.state.injuries')
  ))) WHERE json_array_length(data, '$.state.injuries') > 0;

  CREATE TABLE ailing (id INTEGER PRIMARY KEY) STRICT;
  INSERT INTO ailing SELECT id FROM characters WHERE kind = 'named' AND (side NOT IN ('party', 'ally') OR archived);
  ${SEEN_BY_ID}
  ${WHO_FOUGHT}

  ALTER TABLE progress ADD COLUMN earlier_marks TEXT NOT NULL DEFAULT '';
  DROP TABLE steps;
  CREATE TABLE steps (id INTEGER PRIMARY KEY, undone INTEGER NOT NULL, label TEXT NOT NULL, data BLOB NOT NULL) STRICT;
  CREATE INDEX steps_by_state ON steps (undone);
  CREATE TABLE step_texts (hash TEXT PRIMARY KEY, last_step INTEGER NOT NULL, text TEXT NOT NULL) STRICT;
  CREATE INDEX step_texts_by_age ON step_texts (last_step);

  -- Search now folds its words, and is as quick without the index of three-letter beginnings, a fifth of its size.
  DROP TABLE journal_search;
  CREATE VIRTUAL TABLE journal_search USING fts5 (
    words, who, kind,
    content = '', contentless_delete = 1, detail = column, prefix = '1 2', tokenize = 'unicode61 remove_diacritics 2'
  );
  INSERT INTO journal_search (rowid, words, who, kind)
    SELECT id, indexed_words(data), (SELECT group_concat(value, ' ') FROM json_each(data, '$.who')), data ->> 'kind'
    FROM journal;
  -- Left to itself, the index merges in bursts that hold up every 64th command. Each write merges a little instead.
  INSERT INTO journal_search (journal_search, rank) VALUES ('automerge', 0);

  UPDATE characters SET data = json_remove(json_set(data, '$.state.defenseRoll', data -> '$.state.guard'), '$.state.guard')
  WHERE json_type(data, '$.state.guard') IS NOT NULL;

  UPDATE campaign SET data = json_set(data, '$.heldCards', json((
    SELECT json_group_array(json_object('who', value -> 'who', 'commandId', value -> 'serial'))
    FROM json_each(data, '$.heldCards')
  ))) WHERE json_array_length(data, '$.heldCards') > 0;

  UPDATE characters SET data = json_set(data, '$.state.items', json('[]'));

  UPDATE characters SET data = json_set(data, '$.sheet.body', 'person');

  UPDATE campaign SET data = json_set(data, '$.settings.attackAp', 1, '$.settings.actionAp', 1)
  WHERE data ->> 'rules' = 'saga-machine';
  `,
]
