import path from 'node:path'
import { readCases } from './case-file'
import { playCase } from './story'

const files = process.argv.slice(2)
let passed = 0
let failed = 0

function fail(message) {
  console.log(`FAIL ${message}`)
  failed++
}

if (!files.length) fail('name the files to run: npm run -s cases -- FILE...')
for (const file of files) {
  try {
    const { rules, cases } = readCases(path.resolve(process.env.INIT_CWD ?? '.', file))
    for (const spec of cases) {
      await playCase(rules, spec).then(
        () => passed++,
        (problem) => fail(`${file}: ${spec.name}: ${problem.message}`),
      )
    }
  } catch (problem) {
    fail(`${file}: ${problem.message}`)
  }
}
console.log(`${passed} passed, ${failed} failed`)
process.exitCode = failed ? 1 : 0
