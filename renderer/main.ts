import './ui/styles'
import { dial } from './campaign/early-link'

dial()

// Asked for now, the fonts are there for the first layout, which then needs no second.
for (const family of ['Instrument Sans Variable', 'Fraunces Variable'])
  document.fonts.load(`1em "${family}"`).catch(() => {})

void import('./mount')
