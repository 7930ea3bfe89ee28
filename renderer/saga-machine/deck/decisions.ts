import type { Component } from 'vue'

export const decisions: Record<string, Component> = {}
