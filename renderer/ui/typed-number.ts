import { parseOrRefuse, whole } from '@shared/engine/fields'

/** Digits, perhaps after a minus. `Number` alone would also take "", "1e3" and "0x10". */
export const readWhole = (typed: string, what: string, least: number, most: number): number =>
  parseOrRefuse(whole(what, least, most), /^\s*[-−]?\d+\s*$/.test(typed) ? Number(typed.replace('−', '-')) : NaN)
