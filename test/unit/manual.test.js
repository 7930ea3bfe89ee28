import fs from 'node:fs'
import path from 'node:path'
import { lexer, walkTokens } from 'marked'
import { expect, test } from 'vitest'

const ROOT = path.join(import.meta.dirname, '../..')
const inRoot = (pattern) => fs.globSync(pattern, { cwd: ROOT }).map((file) => path.join(ROOT, file))
const PAGES = inRoot(['README.md', 'docs/*.md'])

function tokensOf(page, ...types) {
  const found = []
  walkTokens(lexer(fs.readFileSync(page, 'utf8')), (token) => void (types.includes(token.type) && found.push(token)))
  return found
}

/** As GitHub makes it. */
const anchorOf = ({ text }) =>
  text
    .toLowerCase()
    .replace(/[^\p{L}\d -]/gu, '')
    .replaceAll(' ', '-')

const links = PAGES.flatMap((page) =>
  tokensOf(page, 'link', 'image')
    .filter(({ href }) => !URL.canParse(href))
    .map(({ href }) => {
      const [file, anchor] = href.split('#')
      return { page, href, anchor, target: file ? path.resolve(path.dirname(page), file) : page }
    }),
)

test('every link in the manual leads to a file, and to a heading that it has', () => {
  const leads = ({ target, anchor }) =>
    fs.existsSync(target) && (!anchor || tokensOf(target, 'heading').map(anchorOf).includes(anchor))
  expect(links.filter((link) => !leads(link)).map(({ page, href }) => `${path.basename(page)}: ${href}`)).toEqual([])
})

test('every page and picture of the manual is linked to', () => {
  const targets = new Set(links.map(({ target }) => target))
  expect(inRoot(['docs/*.md', 'docs/images/*']).filter((file) => !targets.has(file))).toEqual([])
})
