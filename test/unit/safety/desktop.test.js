import fs from 'node:fs'
import { validateConfiguration } from 'app-builder-lib/out/util/config/config'
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { menuTemplate } from '../../../electron/shell/menu'
import { CHOSEN_BY } from '../../desktop/electron-stand-in'

const config = parse(fs.readFileSync('electron-builder.yml', 'utf8'))
const validate = (candidate) => validateConfiguration(candidate, { isEnabled: false, add() {} })

test('electron-builder accepts the config for all three systems, and would not accept a typo', async () => {
  await expect(validate(config)).resolves.toBeUndefined()
  await expect(validate({ ...config, mac: { ...config.mac, identty: '-' } })).rejects.toThrow('configuration.mac')
})

const action = (id, label, group, ...keys) => ({ id, label, group, keys, disabled: false })
const ACTIONS = [
  action('next', 'Next turn', 'Fight', 'Space'),
  action('boon', 'Boon & bane', 'Fight', '+'),
  action('bane', 'Bane', 'Fight', '−'),
  action('print', 'Print', 'Campaign', 'Mod+P'),
  action('undo', 'Undo Add Ada', 'Edit', 'Mod+Z'),
]

function menuOn(isMac, run) {
  const menus = menuTemplate({ isMac, actions: ACTIONS, recent: [], run })
  const within = (item) => [item, ...(item.submenu ?? []).flatMap(within)]
  const items = menus.flatMap(within)
  return { menus, item: (id) => items.find((item) => item.id === id) }
}

test('the menu has the page’s actions, and takes no key that a text field needs', () => {
  const [mac, other] = [menuOn(true), menuOn(false)]
  expect(other.menus.map(({ label }) => label)).toEqual(['File', 'Edit', 'View', 'Play', 'Help'])
  expect(mac.menus.map(({ label, role }) => label ?? role)).toEqual([
    'Tourniquet',
    'File',
    'Edit',
    'View',
    'Play',
    'windowMenu',
    'Help',
  ])

  const keys = ({ item }) => ACTIONS.map(({ id }) => item(id).accelerator)
  expect(keys(other)).toEqual(['Space', 'Plus', undefined, 'CmdOrCtrl+P', 'CmdOrCtrl+Z'])
  expect(keys(mac)).toEqual([undefined, undefined, undefined, 'CmdOrCtrl+P', 'CmdOrCtrl+Z'])
  expect(other.item('boon')).toMatchObject({ label: 'Boon && bane', registerAccelerator: false })
})

function runBy(isMac, event) {
  const ran = []
  const { item } = menuOn(isMac, (id) => ran.push(id))
  for (const id of ['next', 'print', 'undo']) item(id).click({}, {}, event)
  return ran
}

test.each(['mouse', 'mouseWithCmd', 'arrowsTouchOrScreenReader'])(
  'an item chosen by %s runs on every system',
  (how) => {
    for (const isMac of [true, false]) expect(runBy(isMac, CHOSEN_BY[how])).toEqual(['next', 'print', 'undo'])
  },
)

test('on macOS, an item’s own key that the page passed up runs nothing, but for a field’s undo', () => {
  expect(runBy(true, CHOSEN_BY.keyWithCmd)).toEqual(['next', 'undo'])
  expect(runBy(false, CHOSEN_BY.keyWithCmd)).toEqual(['next', 'print', 'undo'])
})
