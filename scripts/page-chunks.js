// Each file that the GM's page waits for costs milliseconds, so it starts from a few large ones, all asked for at once.

/** A module and the source that it imports. A library's files follow whoever uses them. */
function sourceFrom(root, modules) {
  const found = new Set([root])
  for (const id of found) {
    for (const next of modules.getModuleInfo(id).importedIds) if (!next.includes('node_modules')) found.add(next)
  }
  return found
}

/** One chunk opens the link, one is what every game needs, and each game has its own, which runs only if it is open. */
export function pageChunks(gameLoader) {
  let games
  function gamesWith(id, modules) {
    games ??= modules
      .getModuleInfo(gameLoader)
      .dynamicallyImportedIds.map((view) => ({ name: view.split('/').at(-2), source: sourceFrom(view, modules) }))
    return games.filter(({ source }) => source.has(id))
  }
  const isCommon = (id, modules) => /\/renderer\/mount\.ts|@lucide/.test(id) || gamesWith(id, modules).length > 1
  return {
    groups: [
      { name: 'link', tags: ['$initial'] },
      { debugName: 'frame', name: (id, modules) => (isCommon(id, modules) ? 'frame' : null) },
      { debugName: 'games', name: (id, modules) => gamesWith(id, modules)[0]?.name },
    ],
  }
}

export const preloadChunks = {
  name: 'preload-chunks',
  transformIndexHtml(_, { bundle, chunk }) {
    const files = new Set(chunk.dynamicImports.flatMap((file) => [file, ...bundle[file].imports]))
    files.delete(chunk.fileName)
    return [...files].map((file) => ({
      tag: 'link',
      injectTo: 'head',
      attrs: { rel: 'modulepreload', crossorigin: true, href: `./${file}` },
    }))
  },
}
