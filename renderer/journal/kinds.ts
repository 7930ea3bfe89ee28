import { Clock, Dices, HeartPulse, NotebookPen, Play, Slice, Spade, Tag, Users } from '@lucide/vue'
import type { Component } from 'vue'
import type { JournalKind } from '@shared/engine/outcome'

export const KINDS: Record<JournalKind, { label: string; icon: Component }> = {
  harm: { label: 'Harm', icon: Slice },
  roll: { label: 'Rolls', icon: Dices },
  card: { label: 'Cards', icon: Spade },
  condition: { label: 'Conditions', icon: Tag },
  healing: { label: 'Healing', icon: HeartPulse },
  turn: { label: 'Turns', icon: Play },
  time: { label: 'Time', icon: Clock },
  people: { label: 'People and edits', icon: Users },
  note: { label: 'Notes', icon: NotebookPen },
}
