/** Far above real use. Input past one of these is refused at once, with the number. */
export const LIMITS = {
  name: 200,
  note: 50_000,
  /** Entries in one of a character's lists, such as skills. */
  list: 500,
  score: 999,
  combatants: 500,
  damage: 9_999,
  dice: 50,
  days: 366,
  /** How often effects can strike in one move of the clock. */
  intervals: 20_000,
  portraitBytes: 20 * 2 ** 20,
  fileBytes: 50 * 2 ** 20,
  /** Also for JSON, since a full roster's export can be over `fileBytes`. */
  campaignBytes: 250 * 2 ** 20,
  /** In the roster, and so in one import: any roster's export can be imported. */
  importedCharacters: 10_000,
  /** Room for the largest campaign, in base64. */
  requestBytes: 350 * 2 ** 20,
  undoSteps: 1_000,
} as const

export const REQUEST_TOO_LARGE = `That is too much to send at once. The limit is ${LIMITS.requestBytes / 2 ** 20} MB.`
