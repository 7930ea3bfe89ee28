import { expect, test } from 'vitest'
import { rivalsOf } from '@renderer/actions/bindings'
import { COMMON_SHORTCUTS } from '@renderer/actions/common-keys'
import { shortcuts as stars } from '@renderer/lucky-stars/keys'
import { shortcuts as saga } from '@renderer/saga-machine/keys'

test('no two shortcuts come with the same key, but for one that needs a weapon in hand', () => {
  const needsWeapon = ({ id }) => /: (attack|strike)\./.test(id)
  const all = [...COMMON_SHORTCUTS, ...saga, ...stars]
  const clashes = all.flatMap((one) =>
    rivalsOf({ ...one, defaults: [] }, one.defaults, all)
      .filter((other) => needsWeapon(one) === needsWeapon(other) || !one.game || !other.game)
      .map((other) => `${one.id} and ${other.id}`),
  )
  expect(clashes).toEqual([])
})
