#!/usr/bin/env node
import module from 'node:module'
import { onModernNode } from './modern-node.js'

await onModernNode(() => {
  module.enableCompileCache()
  return import('../dist/main/cli.js')
})
