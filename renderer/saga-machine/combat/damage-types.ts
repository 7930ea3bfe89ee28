import { BatteryLow, Biohazard, Crosshair, Flame, FlaskConical, Hammer, Slice, Snowflake } from '@lucide/vue'
import { DAMAGE_NAMES, DAMAGE_TYPES } from '@shared/rules/saga-machine/names'

const ICONS = {
  burn: Flame,
  cor: FlaskConical,
  cut: Slice,
  fat: BatteryLow,
  fr: Snowflake,
  pi: Crosshair,
  sm: Hammer,
  tox: Biohazard,
}

export const TRAY_TYPES = DAMAGE_TYPES.map((id) => ({ id, name: DAMAGE_NAMES[id], icon: ICONS[id] }))
