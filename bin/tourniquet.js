#!/usr/bin/env node
import { onModernNode } from './modern-node.js'

await onModernNode(() => import('../dist/main/cli.js'))
