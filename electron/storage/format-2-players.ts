/**
 * Format 1 kept a line's public text with names in it. This puts ids in their place. A name is found by where it stands
 * in the GM's text of the same line, so it does not matter what the character has been called since.
 */
export const SEEN_BY_ID = `
  WITH named AS MATERIALIZED (
    SELECT id, type, data, data ->> 'seen' AS seen, data ->> '$.who[0]' AS one, data ->> '$.who[#-1]' AS other, CASE
      WHEN iif(type = 'cardDealt', data ->> '$.text[2]' IN ('draws', 'suffers'), data ->> '$.text[1]' GLOB '[ ’]*')
        THEN data ->> '$.text[0]'
      -- The oldest lines do not set the name apart, so they are kept only if they begin with today's.
      WHEN json_array_length(data, '$.who') = 1 THEN (
        SELECT name FROM characters WHERE characters.id = journal.data ->> '$.who[0]'
          AND substr(journal.data ->> 'seen', length(name) + 1) GLOB '[ ’][a-z]*'
      )
    END AS name
    FROM journal WHERE data ->> 'seen' IS NOT NULL
  ), lines AS MATERIALIZED (
    SELECT *, substr(seen, length(name) + 1) AS rest,
      CASE
        WHEN type IN ('attacked', 'contested', 'stabilised') OR data ->> '$.data.purpose' = 'attack'
          THEN data ->> '$.text[4]'
        WHEN json_array_length(data, '$.who') < 2 THEN NULL
        WHEN type = 'dressed' THEN substr(data ->> '$.text[4]', 1, length(data ->> '$.text[4]') - 2)
        WHEN type IN ('dressingAdvanced', 'dressingLost', 'pressureApplied')
          THEN substr(data ->> '$.text[2]', 1, length(data ->> '$.text[2]') - 2)
      END AS other_name
    FROM named
  ), texts AS (
    SELECT id, CASE
      WHEN one IS NULL THEN json_array(seen)
      WHEN type = 'joinedFight'
        THEN json_object('group', data -> 'who', 'one', 'joins the fight', 'many', 'join the fight')
      WHEN type = 'jokerFlipped' THEN json_array('A Joker for ', one)
      WHEN type = 'pressureHeld' THEN json_array('Pressure spares ', one, ' a blood die')
      -- These may tell of a condition of the GM's own.
      WHEN type IN ('effectGained', 'effectEnded') OR instr(seen, name) IS NOT 1 THEN NULL
      WHEN type = 'conditionChanged' AND instr(rest, ' (') THEN json_array(one, substr(rest, 1, instr(rest, ' (') - 1))
      WHEN instr(rest, ' ' || other_name) THEN json_array(
        one, substr(rest, 1, instr(rest, ' ' || other_name)),
        other, substr(rest, instr(rest, ' ' || other_name) + length(other_name) + 1))
      WHEN one = other OR data ->> '$.data.purpose' = 'test' THEN json_array(one, rest)
      WHEN type IN ('tested', 'rolled') AND instr(rest, ' for ')
        THEN json_array(one, substr(rest, 1, instr(rest, ' for ') + 4), other)
    END AS seen FROM lines
  )
  UPDATE journal SET data = iif(seen IS NULL, json_remove(data, '$.seen'), json_set(data, '$.seen', json(seen)))
  FROM texts WHERE journal.id = texts.id;
`

/** Format 1 did not note who fought. The journal says who left, and today's characters are the best guess at the rest. */
export const WHO_FOUGHT = `
  UPDATE encounters SET data = json_set(data, '$.fought', json((
    SELECT json_group_array(json_object('id', id, 'name', name, 'side', side, 'concealed', characters.data -> 'concealed'))
    FROM characters WHERE id IN (
      SELECT value FROM json_each(encounters.data, '$.order') WHERE encounters.data ->> 'status' = 'ended'
      UNION SELECT journal.data ->> '$.data.who' FROM journal INDEXED BY journal_by_encounter
      WHERE encounter = encounters.id AND type = 'cameOrWent' AND journal.data ->> '$.data.how' = 'left'
    )
  )));
`
