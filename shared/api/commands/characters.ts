import { z } from 'zod'
import { changeCharacter, createCharacter, draftSchema, likenessOf, namesOf, type Draft } from '../../engine/characters'
import { command } from '../../engine/command'
import { withEnding } from '../../engine/fight/creature-names'
import { checkInNoPausedFight, leaveFight } from '../../engine/fight/encounters'
import { profileSchema } from '../../engine/records'
import { idField, listOf, parseOrRefuse, text } from '../../engine/records/fields'
import { LIMITS } from '../../engine/records/limits'
import { partEdited, replayedEdit } from '../../engine/replayed-edit'
import { listed } from '../../engine/text/phrase'
import { editLabel } from '../../roster/edit-label'
import { distinctTags, hasTag } from '../../roster/tags'
import { recordWritten } from '../../roster/written-injuries'

const many = <T extends z.ZodType>(item: T) => listOf('characters at once', item, LIMITS.importedCharacters)
const selection = many(idField).transform((ids) => [...new Set(ids)])

export const addCharacter = command('addCharacter', {
  input: draftSchema,
  run: (world, draft) => `Add ${recordWritten(world, null, createCharacter(world, draft)).name}`,
})

export const addCharacters = command('addCharacters', {
  input: z.object({ drafts: many(draftSchema).min(1, 'There is nobody to add.') }),
  run: (world, { drafts }) =>
    `Add ${listed(drafts.map((draft) => recordWritten(world, null, createCharacter(world, draft)).name))}`,
})

/** `what` names the change for Undo: "Edit Ada’s armor". */
export const editCharacter = command('editCharacter', {
  input: z.object({ who: idField, change: draftSchema, what: text('A label', LIMITS.note).optional() }),
  fresh: true,
  run(world, { who, change, what }) {
    const before = world.character(who)
    const now = partEdited(before, change)
    const edit = replayedEdit(world.table.recall(world.table.key(who, 'edit'), now), change, now)
    const { name } = recordWritten(world, before, changeCharacter(world, who, parseOrRefuse(draftSchema, edit)))
    return what ? `Edit ${name}’s ${what}` : `Edit ${name}`
  },
})

export const editCharacters = command('editCharacters', {
  input: z.object({ who: selection, change: draftSchema }),
  run(world, { who, change }) {
    for (const id of who) changeCharacter(world, id, change)
    return editLabel(namesOf(world, who), change)
  },
})

export const archiveCharacters = command('archiveCharacters', {
  input: z.object({ who: selection, archived: z.boolean() }),
  run(world, { who, archived }) {
    for (const id of who) world.characters.update(id, { archived })
    return `${archived ? 'Archive' : 'Bring back'} ${namesOf(world, who)}`
  },
})

export const tagCharacters = command('tagCharacters', {
  input: z.object({ who: selection, tags: profileSchema.shape.tags, on: z.boolean() }),
  run(world, { who, tags, on }) {
    for (const id of who) {
      const had = world.character(id).tags
      const now = on ? distinctTags([...had, ...tags]) : had.filter((tag) => !hasTag({ tags }, tag))
      changeCharacter(world, id, { tags: now })
    }
    return `${on ? 'Tag' : 'Untag'} ${namesOf(world, who)}`
  },
})

export const duplicateCharacters = command('duplicateCharacters', {
  input: z.object({ who: selection, asTemplates: z.boolean().default(false) }),
  run(world, { who, asTemplates }) {
    for (const id of who) {
      const original = world.character(id)
      const copy: Draft = asTemplates
        ? { kind: 'template', side: original.side === 'party' ? 'ally' : original.side, player: '' }
        : { kind: original.kind === 'extra' ? 'named' : original.kind, name: withEnding(original.name, ' (copy)') }
      createCharacter(world, { ...likenessOf(original), ...copy })
    }
    return `${asTemplates ? 'Make a template of' : 'Duplicate'} ${namesOf(world, who)}`
  },
})

export const deleteCharacter = command('deleteCharacter', {
  input: z.object({ who: z.preprocess((who: number | number[]) => [who].flat(), selection) }),
  run(world, { who }) {
    const label = `Delete ${namesOf(world, who)}`
    for (const id of who) {
      checkInNoPausedFight(world, id)
      if (world.isFighting(id)) leaveFight(world, id)
      world.characters.remove(id)
      if (world.imports.find(id)) world.imports.remove(id)
    }
    return label
  },
})
