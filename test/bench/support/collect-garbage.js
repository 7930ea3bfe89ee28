// Loaded into the app before its own code, so that the benchmark can tell garbage from growth.
process.on('SIGUSR2', () => globalThis.gc({ type: 'major', flavor: 'last-resort' }))
