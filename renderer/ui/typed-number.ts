export { readWhole } from '@shared/engine/fields'
