import { isVehicle } from '../../../engine/bodies'
import { wholeCell } from '../../../files/cells'
import type { Column } from '../../../files/rules'
import type { Saga } from '../game'
import { VEHICLE_NUMBER_IDS, VEHICLE_NUMBERS, vehicleOf } from './vehicles'

/** "⊕⊕" or "++" is 2, and "⊖" is −1. */
export const handlingIn = (marks: string) => marks.replace(/[^+⊕]/g, '').length - marks.replace(/[^-−⊖]/g, '').length

/** They are empty for any other body, and mean nothing in its row. */
export const vehicleColumns = VEHICLE_NUMBER_IDS.map((name): Column<Saga> => ({
  header: VEHICLE_NUMBERS[name].label,
  write: (character) => (isVehicle(character) ? vehicleOf(character.sheet)[name] : ''),
  read(cell, sheet, note) {
    if (!isVehicle({ sheet })) {
      note(`${VEHICLE_NUMBERS[name].label} is left out: only a row whose Body is “vehicle” has it.`)
      return {}
    }
    const value = name === 'handling' && /^[-+−⊕⊖]+$/.test(cell) ? handlingIn(cell) : wholeCell(cell)
    return { vehicle: { ...vehicleOf(sheet), [name]: value } }
  },
}))
