// Loaded into the app before its own code, in place of the source of all its chance.
import crypto from 'node:crypto'
import { syncBuiltinESMExports } from 'node:module'

let rolls = 0
crypto.randomInt = (bound) => crypto.createHash('sha256').update(`roll ${rolls++}`).digest().readUInt32BE() % bound
syncBuiltinESMExports()
