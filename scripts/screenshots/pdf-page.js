import fs from 'node:fs'

const PDF_JS = new URL(import.meta.resolve('unpdf/pdfjs'))

/** Runs in the page. */
async function draw({ getDocument }, { data, number }) {
  const sheet = await (await getDocument({ data }).promise).getPage(number)
  const viewport = sheet.getViewport({ scale: 96 / 72 })
  const size = { width: Math.floor(viewport.width), height: Math.floor(viewport.height) }
  const canvas = Object.assign(document.querySelector('canvas'), size)
  await sheet.render({ canvas, viewport }).promise
  return size
}

/** Fills a browser's page with one page of a PDF, at its printed size. */
export async function showPdfPage(page, bytes, number) {
  await page.setContent('<canvas style="position: fixed; inset: 0"></canvas>')
  // As text, since the script runner rewrites an import() that it can see.
  const pdfJs = await page.evaluateHandle(`import('data:text/javascript;base64,${fs.readFileSync(PDF_JS, 'base64')}')`)
  const size = await pdfJs.evaluate(draw, { data: [...bytes], number })
  await page.setViewportSize(size)
}
