import { z } from 'zod'

export const extendedTestsSchema = z.array(z.object({})).default([])
