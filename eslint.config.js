import js from '@eslint/js'
import prettier from 'eslint-config-prettier'
import vue from 'eslint-plugin-vue'
import globals from 'globals'
import ts from 'typescript-eslint'

const banImports = (...patterns) => ({ 'no-restricted-imports': ['error', { patterns }] })
const node = { regex: '^node:', message: 'Node belongs to electron/.' }
const electronPackage = { regex: '^electron$', message: 'Only electron/shell/ imports Electron.' }
const mainProcess = { regex: '(^|/)electron/', message: 'Imports point one way: renderer → shared ← electron.' }
const page = { regex: '(^@|/)renderer/|^(vue|pinia)$', message: 'Imports point one way: renderer → shared ← electron.' }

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
    rules: {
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
  { files: ['renderer/**'], rules: banImports(node, electronPackage, mainProcess) },
  { files: ['electron/**'], rules: banImports(electronPackage, page) },
  { files: ['electron/shell/**'], rules: banImports(page) },
)
