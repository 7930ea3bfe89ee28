appId: app.tourniquet.desktop
copyright: MIT licence, the Tourniquet authors
artifactName: ${productName}-${version}-${os}-${arch}.${ext}
directories:
  output: release
publish: null

# better-sqlite3 ships N-API binaries, which serve Electron as they are.
npmRebuild: false
asarUnpack:
  - '**/*.node'
files:
  - dist/**
  - LICENSE
  - '!dist/main/cli.js'
  - '!**/node_modules/node-linux-*/**'
  - '!**/node_modules/better-sqlite3/{deps,src}/**'
  - '!**/node_modules/better-sqlite3/prebuilds/linuxmusl-*'
  - '!**/node_modules/node-addon-api/**'
  - '!**/node_modules/pdfkit/js/pdfkit.{standalone,browser}.*'
  - '!**/node_modules/fontkit/{src,dist/browser}/**'
  - '!**/*.map'

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  grantFileProtocolExtraPrivileges: false
  onlyLoadAppFromAsar: true
  enableEmbeddedAsarIntegrityValidation: true

fileAssociations:
  - ext: tourniquet
    name: Tourniquet campaign
    description: Tourniquet campaign
    mimeType: application/x-tourniquet
    role: Editor

win:
  target: nsis
nsis:
  # electron-builder promises file associations only for an install that is for every user.
  perMachine: true
  oneClick: false
  allowToChangeInstallationDirectory: true

mac:
  category: public.app-category.role-playing-games
  target:
    - target: dmg
      arch: [arm64, x64]
  # Apple silicon runs nothing unsigned, and flipping a fuse breaks Electron's own signature. A release needs a real one.
  identity: '-'
  hardenedRuntime: false

linux:
  target: [AppImage, deb]
  category: Game
  maintainer: The Tourniquet authors
  syncDesktopName: true
# A deb cannot be built without a home page, and the project has none yet.
extraMetadata:
  homepage: https://tourniquet.invalid
