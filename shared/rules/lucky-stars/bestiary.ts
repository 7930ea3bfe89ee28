import type { Draft } from '../../engine/characters'

export const bestiary: Draft[] = []
