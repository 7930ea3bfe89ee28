import './ui/styles'
import { dial } from './campaign/early-link'

dial()

// Asked for now, the fonts are there for the first layout, which then needs no second.
for (const family of ['Instrument Sans Variable', 'Fraunces Variable'])
  document.fonts.load(`1em "${family}"`).catch(() => {})

// The first read of local storage waits for another process, which costs nothing while the code is still arriving.
void localStorage.length

void import('./mount')
