import type { MenuItemConstructorOptions as Item } from 'electron'
import type { KnownCampaign } from '@shared/api/calls/campaigns'
import type { MenuAction } from '@shared/api/calls/desktop'

export interface MenuContents {
  isMac: boolean
  /** What the page says that the GM can do now. */
  actions: MenuAction[]
  recent: KnownCampaign[]
  run(id: string): void
  open(file: string): void
}

/** These are always in the menu, each in its usual place, whether or not the page lists them. */
const PLACED = ['campaign.open', 'about', 'undo', 'redo']
const PLACED_GROUPS = ['Campaign', 'Edit', 'Go to', 'View', 'Help']

const SEPARATOR: Item = { type: 'separator' }
/** The role's own key is Plus, which on most keyboards needs Shift. */
const ZOOM_IN_WITHOUT_SHIFT: Item = { role: 'zoomIn', accelerator: 'CmdOrCtrl+=', visible: false }

/** A lone & would underline the next letter. */
const literal = (label: string) => (label.length > 70 ? `${label.slice(0, 69)}…` : label).replaceAll('&', '&&')

/** macOS cannot show a key without taking it, so there only those with Cmd are shown. */
function acceleratorOf([chord]: string[], isMac: boolean): string | undefined {
  if (!chord || (isMac && !chord.startsWith('Mod+'))) return
  const accelerator = chord.replace('Mod+', 'CmdOrCtrl+').replace('Arrow', '').replace(/\+$/, 'Plus')
  return /^[!-~]+$/.test(accelerator) ? accelerator : undefined
}

export function menuTemplate({ isMac, actions, recent, run, open }: MenuContents): Item[] {
  const itemFor = ({ id, label, keys, disabled, checked }: MenuAction): Item => {
    const accelerator = acceleratorOf(keys, isMac)
    return {
      id,
      label: literal(label),
      enabled: !disabled,
      ...(checked !== undefined && { type: 'checkbox', checked }),
      accelerator,
      registerAccelerator: false,
      // The page sees every key first, and macOS then gives the menu those that the page passed up. Only a text field's
      // undo and its like are wanted. `triggeredByAccelerator` alone says no more than that the mouse was not used.
      click(_item, _window, { triggeredByAccelerator, metaKey }) {
        const passedUp = isMac && accelerator && triggeredByAccelerator && metaKey
        if (!passedUp || PLACED.includes(id)) run(id)
      },
    }
  }
  const placed = (id: string, label: string, ...keys: string[]) =>
    itemFor({ id, label: actions.find((action) => action.id === id)?.label ?? label, group: '', keys, disabled: false })
  const groups = Map.groupBy(
    actions.filter(({ id }) => !PLACED.includes(id)),
    ({ group }) => group,
  )
  const itemsOf = (group: string) => groups.get(group)?.map(itemFor) ?? []
  const menu = (label: string, ...parts: Item[][]): Item => ({
    label: literal(label),
    submenu: parts.filter((part) => part.length).flatMap((part, i) => (i ? [SEPARATOR, ...part] : part)),
  })

  const about = placed('about', 'About Tourniquet')
  const recentItems = recent.slice(0, 10).map(({ name, path, whichFile }): Item => {
    return {
      label: whichFile ? `${literal(name)} (${literal(whichFile)})` : literal(name),
      toolTip: path,
      click: () => open(path),
    }
  })
  const macMenus = [
    menu('Tourniquet', [about], [{ role: 'services' }], [{ role: 'hide' }, { role: 'hideOthers' }], [{ role: 'quit' }]),
  ]
  // There are too many of these for the menu bar.
  const playMenus = [...groups.keys()]
    .filter((group) => !PLACED_GROUPS.includes(group))
    .map((group) => menu(group, itemsOf(group)))
  const help = [...itemsOf('Help'), ...(isMac ? [] : [about])]

  return [
    ...(isMac ? macMenus : []),
    menu(
      'File',
      [
        placed('campaign.open', 'Open a campaign…', 'Mod+O'),
        { label: 'Open recent', enabled: recentItems.length > 0, submenu: recentItems },
      ],
      itemsOf('Campaign'),
      [{ role: isMac ? 'close' : 'quit' }],
    ),
    menu(
      'Edit',
      [placed('undo', 'Undo', 'Mod+Z'), placed('redo', 'Redo', 'Mod+Shift+Z')],
      [{ role: 'cut' }, { role: 'copy' }, { role: 'paste' }, { role: 'selectAll' }],
      itemsOf('Edit'),
    ),
    menu(
      'View',
      itemsOf('Go to'),
      itemsOf('View'),
      [{ role: 'zoomIn' }, ZOOM_IN_WITHOUT_SHIFT, { role: 'zoomOut' }, { role: 'resetZoom' }],
      [{ role: 'togglefullscreen' }],
    ),
    ...(playMenus.length ? [menu('Play', playMenus)] : []),
    ...(isMac ? [{ role: 'windowMenu' } satisfies Item] : []),
    { ...menu('Help', help), role: 'help' },
  ]
}
