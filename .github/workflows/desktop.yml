name: Desktop app

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  desktop:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    env:
      # The smoke test fails here, where elsewhere it would be skipped for want of Electron.
      REQUIRE_ELECTRON: '1'
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
          cache: npm
      - run: npm ci --ignore-scripts
      - name: Download Electron
        run: node node_modules/electron/install.js
      - run: npm run build

      - name: Smoke test
        if: runner.os != 'Linux'
        run: npm run test:browser -- electron.spec.js
      - name: Smoke test, on a virtual screen
        if: runner.os == 'Linux'
        run: |
          # Ubuntu 24.04 keeps user namespaces, which Chromium's sandbox needs, from programs that are not installed.
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
          xvfb-run --auto-servernum npm run test:browser -- electron.spec.js

      - name: Build the installers
        run: npm run dist
        env:
          # electron-builder would otherwise leave a pull request's macOS app unsigned. The signature is ad hoc.
          CSC_FOR_PULL_REQUEST: 'true'
      - uses: actions/upload-artifact@v4
        with:
          name: tourniquet-${{ runner.os }}
          if-no-files-found: error
          path: |
            release/*.exe
            release/*.dmg
            release/*.AppImage
            release/*.deb
