import type { Jots } from '../../../command-bar/jots'

export const jots: Jots<never> = {}
