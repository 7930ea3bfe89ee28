import fs from 'node:fs'
import path from 'node:path'

export const CHECKOUT = path.join(import.meta.dirname, '../..')

/**
 * Lays out the built app in `folder` with its dependencies and without the real `electron` package, so that nothing can
 * try to download it. `electron` has the files of a stand-in, by name. Gives the app's folder.
 */
export function installCopy(folder, electron) {
  const modules = path.join(folder, 'node_modules')
  const app = path.join(modules, 'tourniquet')
  const link = (from, to) => fs.symlinkSync(fs.realpathSync(path.join(CHECKOUT, from)), to, 'junction')

  fs.cpSync(path.join(CHECKOUT, 'dist/main'), path.join(app, 'dist/main'), { recursive: true })
  fs.copyFileSync(path.join(CHECKOUT, 'package.json'), path.join(app, 'package.json'))
  for (const part of fs.readdirSync(path.join(CHECKOUT, 'dist')).filter((name) => name !== 'main')) {
    link(`dist/${part}`, path.join(app, 'dist', part))
  }
  const { dependencies } = JSON.parse(fs.readFileSync(path.join(app, 'package.json')))
  for (const name of Object.keys(dependencies)) link(`node_modules/${name}`, path.join(modules, name))
  addElectronPackage(folder, electron)
  return app
}

export function addElectronPackage(folder, files = {}) {
  for (const [name, text] of Object.entries(files)) {
    const file = path.join(folder, 'node_modules/electron', name)
    fs.mkdirSync(path.dirname(file), { recursive: true })
    fs.writeFileSync(file, text, { mode: 0o755 })
  }
}
