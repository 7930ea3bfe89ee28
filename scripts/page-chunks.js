// Each file that the GM's page waits for costs milliseconds, so it starts from a few large ones, all asked for at once.
import path from 'node:path'

/** A module and the source that it imports. A library's files follow whoever uses them. */
function sourceFrom(root, modules) {
  const found = new Set([root])
  for (const id of found) {
    for (const next of modules.getModuleInfo(id).importedIds) if (!next.includes('node_modules')) found.add(next)
  }
  return found
}

/** `link` opens the link, `engine` and `frame` are what every game needs, and each game has its own. */
export function pageChunks(gameLoader) {
  let games
  function gamesWith(id, modules) {
    games ??= modules
      .getModuleInfo(gameLoader)
      .dynamicallyImportedIds.map((view) => ({ name: view.split('/').at(-2), source: sourceFrom(view, modules) }))
    return games.filter(({ source }) => source.has(id))
  }
  const isCommon = (id, modules) => /\/renderer\/mount\.ts|@lucide/.test(id) || gamesWith(id, modules).length > 1
  const isEngine = (id, modules) => !id.startsWith(path.dirname(gameLoader)) && gamesWith(id, modules).length > 1
  return {
    groups: [
      { name: 'link', tags: ['$initial'] },
      { debugName: 'engine', name: (id, modules) => (isEngine(id, modules) ? 'engine' : null) },
      { debugName: 'frame', name: (id, modules) => (isCommon(id, modules) ? 'frame' : null) },
      { debugName: 'games', name: (id, modules) => gamesWith(id, modules)[0]?.name },
    ],
  }
}

const isShared = ({ name }) => name === 'engine' || name === 'frame'

const inHead = (tag, attrs) => ({ tag, injectTo: 'head', attrs: { ...attrs, crossorigin: true } })

/** The engine builds its schemas as soon as it arrives, while the frame is still being compiled. */
const askFor = ({ name, fileName }) =>
  name === 'engine'
    ? inHead('script', { type: 'module', async: true, src: `./${fileName}` })
    : inHead('link', { rel: 'modulepreload', href: `./${fileName}` })

export const preloadChunks = {
  name: 'preload-chunks',
  // With this as its very first line, V8 compiles a file whole, off the main thread, as it arrives.
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      for (const chunk of Object.values(bundle).filter(isShared))
        chunk.code = `//# allFunctionsCalledOnLoad\n${chunk.code}`
    },
  },
  transformIndexHtml(_, { bundle, chunk }) {
    const shared = Object.values(bundle).filter(isShared)
    const scripts = new Set(shared.flatMap(({ fileName, imports }) => [fileName, ...imports]))
    scripts.delete(chunk.fileName)
    const fonts = Object.keys(bundle).filter((file) => /-latin-(wght|opsz)-normal/.test(file))
    return [
      ...[...scripts].map((file) => askFor(bundle[file])),
      ...fonts.map((file) => inHead('link', { rel: 'preload', as: 'font', href: `./${file}` })),
    ]
  },
}
