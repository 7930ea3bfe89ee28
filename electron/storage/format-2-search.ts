/**
 * Makes the journal's search index again from its own terms, without the index of three-letter beginnings. That was a
 * fifth of its size, and such a search is as quick without it as a longer one is.
 */
export const SMALLER_SEARCH_INDEX = `
  CREATE VIRTUAL TABLE search_terms USING fts5vocab (journal_search, instance);
  CREATE VIRTUAL TABLE smaller_search USING fts5 (
    words, who, kind,
    content = '', contentless_delete = 1, detail = column, prefix = '1 2', tokenize = 'unicode61 remove_diacritics 2'
  );
  INSERT INTO smaller_search (rowid, words, who, kind)
    SELECT doc, group_concat(term, ' ') FILTER (WHERE col = 'words'), group_concat(term, ' ') FILTER (WHERE col = 'who'),
      group_concat(term, ' ') FILTER (WHERE col = 'kind')
    FROM search_terms GROUP BY doc ORDER BY doc;
  DROP TABLE search_terms;
  DROP TABLE journal_search;
  ALTER TABLE smaller_search RENAME TO journal_search;`
