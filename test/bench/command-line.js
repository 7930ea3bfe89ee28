import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import writeWorkbook from 'write-excel-file/node'
import { removeFolder, scratchFolder } from '../fixtures/scratch'
import { spread } from './support/statistics'

const BIN = path.join(import.meta.dirname, '../../bin/tourniquet.js')

/** Whole runs of the built command, its start included. */
export async function measure({ hugeCampaign, long }) {
  const huge = await hugeCampaign()
  const folder = scratchFolder()
  const at = (name) => path.join(folder, name)
  const rows = []
  function time(name, target, args) {
    const samples = (long ? [0, 1, 2] : [0]).map((n) => {
      const start = performance.now()
      execFileSync(process.execPath, [BIN, ...args(n), '--data-dir', folder], { stdio: 'pipe' })
      return performance.now() - start
    })
    rows.push({ name: `tourniquet ${name}`, target, ms: spread(samples).ms })
  }

  for (const count of [6, 1_000]) {
    const people = Array.from(
      { length: count },
      (_, n) => `Sailor ${n},${count > 6 ? '' : 'Sam'},${3 + (n % 6)},"Melee 2, Survival 1",Baton 4 sm`,
    )
    fs.writeFileSync(at(`${count}.csv`), ['Name,Player,Str,Skills,Weapons', ...people].join('\n'))
    time(`import, ${count} characters`, 2_000, (n) => [
      'import',
      at(`${count} ${n}.tourniquet`),
      at(`${count}.csv`),
      '--rules',
      'saga-machine',
    ])
  }
  const cells = fs
    .readFileSync(at('1000.csv'), 'utf8')
    .split('\n')
    .map((line) => line.split(/,(?! )/).map((cell) => cell.replaceAll('"', '')))
  await writeWorkbook(cells).toFile(at('1000.xlsx'))
  time('import, 1000 characters from .xlsx', 2_000, (n) => [
    'import',
    at(`sheet ${n}.tourniquet`),
    at('1000.xlsx'),
    '--rules',
    'saga-machine',
  ])
  time('export, a PDF of 6 characters', 1_000, (n) => ['export', at('6 0.tourniquet'), '--to', at(`${n}.pdf`)])
  for (const kind of ['csv', 'json', 'md'])
    time(`export, the huge campaign as .${kind}`, undefined, (n) => ['export', huge, '--to', at(`out ${n}.${kind}`)])
  time('forecast, 6 against 6', undefined, () => ['forecast', at('6 0.tourniquet'), '--against', '6 thug'])

  removeFolder(folder)
  return rows
}
