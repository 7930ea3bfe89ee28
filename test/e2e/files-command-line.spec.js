import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from '@playwright/test'
import { pagesOf } from '../fixtures/files.js'
import { ODILE } from '../fixtures/foundry.js'
import { removeFolder, scratchFolder } from '../fixtures/scratch.js'

const CLI = path.join(import.meta.dirname, '../../dist/main/cli.js')

// Playwright forces colour, and Node warns on standard error if the terminal has forbidden it.
const { FORCE_COLOR, ...env } = process.env

let folder
const at = (name) => path.join(folder, name)
const run = (line) =>
  spawnSync(process.execPath, [CLI, ...line.split(' '), '--data-dir', 'data'], { cwd: folder, env, encoding: 'utf8' })

test.beforeEach(() => {
  folder = scratchFolder()
  fs.writeFileSync(at('odile.json'), JSON.stringify(ODILE))
  fs.writeFileSync(at('rats.csv'), 'Name,Str\n王小明,2\nBad rat,lots')
})
test.afterEach(() => removeFolder(folder))

test('import creates a campaign and names what is broken, and export writes each kind of file', async () => {
  expect(run('import c.tourniquet odile.json rats.csv --rules saga-machine')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('Added 2 characters.'),
    stderr: 'rats.csv, row 3, Bad rat: In column “Str”: “lots” is not a whole number.\n',
  })
  expect(run('import c.tourniquet odile.json')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^Unchanged/),
  })

  for (const ending of ['csv', 'json', 'md']) {
    expect(run(`export c.tourniquet --to out.${ending}`)).toMatchObject({ status: 0, stderr: '' })
    expect(fs.readFileSync(at(`out.${ending}`), 'utf8')).toContain('王小明')
  }
  const sheets = (options) => (
    run(`export c.tourniquet --to out.pdf${options}`),
    pagesOf(fs.readFileSync(at('out.pdf')))
  )
  expect(await sheets('')).toEqual([expect.stringContaining('Odile'), expect.stringContaining('王小明')])
  expect(await sheets(' --only odile --private-notes')).toEqual([expect.stringContaining('Is not a doctor.')])
  expect(await sheets(' --recap')).toEqual([expect.stringContaining('Recap for Odile')])
  expect(await sheets(' --deck --paper Letter')).toHaveLength(6)
  run('export c.tourniquet --to out.md --recap')
  expect(fs.readFileSync(at('out.md'), 'utf8')).toMatch(/^# Where everyone stands.*## Odile/s)
  expect(run('export c.tourniquet --to out.pdf --fight toll').stderr).toContain('No prepared fight is called “toll”.')
})

test('a doubtful match is someone new, and a conflict keeps the GM’s value until --prefer-file', () => {
  run('import c.tourniquet odile.json --rules saga-machine')
  fs.writeFileSync(at('odile.csv'), 'Name,Str\nOdile,9')
  expect(run('import c.tourniquet odile.csv --dry-run').stdout).toMatch(/^Add Odile.*\n.*Odile is in the party/)
  expect(run('import c.tourniquet odile.csv --as party').stdout).toContain('Str: your “3” is kept.')
  expect(run('import c.tourniquet odile.csv --as party --prefer-file').stdout).toContain('Update Odile: stats')
})

test('a mistake is one sentence, and leaves no file behind', () => {
  for (const [line, sentence] of [
    ['import c.tourniquet odile.json', 'name its game with --rules.'],
    ['import c.tourniquet lost.json --rules saga-machine', 'There is no file at lost.json.'],
    ['import c.tourniquet odile.json --rules these-lucky-stars', 'This is for Saga Machine'],
    ['export c.tourniquet --to out.docx', 'must end in .pdf'],
    ['export c.tourniquet --to out.csv --only Odile', '--only is for sheets'],
    ['export c.tourniquet --to out.md --deck', '--deck is for printing'],
    ['export c.tourniquet --to out.json --recap', 'must end in .pdf or .md'],
  ]) {
    const { status, stderr } = run(line)
    expect([status, ...stderr.trim().split('\n')]).toEqual([1, expect.stringContaining(sentence)])
  }
  expect(run('import c.tourniquet odile.json --rules saga-machine --dry-run').status).toBe(0)
  expect(fs.existsSync(at('c.tourniquet'))).toBe(false)
})
