import fs from 'node:fs'
import path from 'node:path'
import { describe, test } from 'vitest'
import { readCases } from './runner/case-file'
import { playCase } from './runner/story'

for (const file of fs.readdirSync(import.meta.dirname).filter((name) => name.endsWith('.yaml'))) {
  const { rules, cases } = readCases(path.join(import.meta.dirname, file))
  describe(file, () => {
    for (const spec of cases) test(spec.name, () => playCase(rules, spec))
  })
}
