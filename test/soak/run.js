// Usage: npm run -s soak -- [KILLS] [SEED]
import { soak } from './soak.js'

const [kills = 500, seed = 1] = process.argv.slice(2).map(Number)
const { midWrite, midRestore, commands, backups } = await soak(kills, seed)
console.log(
  `${kills} kills, ${midWrite} of them in the middle of a write and ${midRestore} during a restore, over ${commands} commands.`,
)
console.log(`Each time the file was sound and held every acknowledged command, whole. So did its ${backups} backups.`)
