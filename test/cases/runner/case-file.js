import fs from 'node:fs'
import { parse } from 'yaml'
import { checkKeys } from './compare'

export function readCases(file) {
  const contents = parse(fs.readFileSync(file, 'utf8'))
  checkKeys(contents ?? {}, ['rules', 'cases'], 'the file')
  if (!contents?.cases?.length) throw new Error('it has no cases')
  return contents
}
