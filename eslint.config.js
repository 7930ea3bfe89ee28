import js from '@eslint/js'
import prettier from 'eslint-config-prettier'
import importX, { createNodeResolver } from 'eslint-plugin-import-x'
import vue from 'eslint-plugin-vue'
import globals from 'globals'
import ts from 'typescript-eslint'

const banImports = (...patterns) => ({ 'no-restricted-imports': ['error', { patterns }] })
const node = { regex: '^node:', message: 'Node belongs to electron/.' }
const electronPackage = { regex: '^electron$', message: 'Only electron/shell/ imports Electron.' }
const mainProcess = { regex: '(^|/)electron/', message: 'Imports point one way: renderer → shared ← electron.' }
const page = { regex: '(^@|/)renderer/|^(vue|pinia)$', message: 'Imports point one way: renderer → shared ← electron.' }
const gmHandlers = { regex: 'service/(connection|handler)', message: 'Phones have no route to the GM’s handlers.' }

/** The folders of shared/, lowest first. Each imports only from those before it, types included. */
const LAYERS = [
  'engine',
  'art',
  'roster',
  'journal',
  'players',
  'print',
  'downtime',
  'files',
  'api',
  'fight-forecast',
  'command-bar',
  'rules',
]
const GAMES = ['saga-machine', 'lucky-stars']
const zones = [
  ...LAYERS.slice(0, -1).map((layer, i) => ({
    target: `shared/${layer}`,
    from: LAYERS.slice(i + 1).map((above) => `shared/${above}`),
    message: `The layers of shared/ are ${LAYERS.join(' < ')}.`,
  })),
  ...GAMES.map((game) => ({
    target: `shared/rules/${game}`,
    from: GAMES.filter((other) => other !== game).map((other) => `shared/rules/${other}`),
    message: 'What both games use belongs in a layer below them.',
  })),
]

/** A hit flips a card, and a card can deal a hit or make an attack. */
const RULES_RECURSION = ['combat/attack', 'combat/damage', 'deck/grave-wound'].map(
  (file) => `shared/rules/saga-machine/${file}.ts`,
)

export default ts.config(
  { ignores: ['dist', 'release', 'test-results'] },
  js.configs.recommended,
  ts.configs.strict,
  vue.configs['flat/recommended'],
  prettier,
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: {
      'no-alert': 'error',
      eqeqeq: 'error',
      '@typescript-eslint/consistent-type-assertions': ['error', { assertionStyle: 'never' }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }],
      'vue/no-v-html': 'error',
      'vue/require-default-prop': 'off',
    },
  },
  { files: ['**/*.vue'], languageOptions: { parserOptions: { parser: ts.parser } } },
  {
    files: ['shared/**'],
    plugins: { 'import-x': importX },
    settings: {
      'import-x/extensions': ['.ts'],
      'import-x/parsers': { '@typescript-eslint/parser': ['.ts'] },
      'import-x/resolver-next': [createNodeResolver({ extensions: ['.ts'] })],
    },
    rules: {
      'import-x/no-restricted-paths': ['error', { zones }],
      'import-x/no-cycle': ['error', { ignoreExternal: true, allowUnsafeDynamicCyclicDependency: true }],
      ...banImports(node, electronPackage, mainProcess, page),
      'no-restricted-globals': ['error', 'window', 'document', 'process', 'performance', 'crypto', 'structuredClone'],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Dice come from the Table.' },
        { object: 'Date', property: 'now', message: 'Time comes from the campaign clock.' },
      ],
      'no-restricted-syntax': [
        'error',
        {
          selector: 'NewExpression[callee.name="Date"][arguments.length=0]',
          message: 'Time comes from the campaign clock.',
        },
      ],
    },
  },
  { files: RULES_RECURSION, rules: { 'import-x/no-cycle': 'off' } },
  { files: ['renderer/**'], rules: banImports(node, electronPackage, mainProcess) },
  { files: ['electron/**'], rules: banImports(electronPackage, page) },
  { files: ['electron/phones/**'], rules: banImports(electronPackage, page, gmHandlers) },
  { files: ['electron/shell/**'], rules: banImports(page) },
)
