import assert from 'node:assert/strict'
import { isDeepStrictEqual } from 'node:util'

export function checkKeys(object, known, where) {
  const unknown = Object.keys(object).filter((key) => !known.includes(key))
  if (unknown.length) assert.fail(`unknown key “${unknown[0]}” in ${where}`)
}

function compare(what, wanted, found) {
  if (!isDeepStrictEqual(found, wanted))
    assert.fail(`${what}: wanted ${JSON.stringify(wanted)}, found ${JSON.stringify(found)}`)
}

export function compareFields(what, wanted, found) {
  checkKeys(wanted, Object.keys(found), what)
  for (const [field, value] of Object.entries(wanted)) compare(`${what} ${field}`, value, found[field])
}
