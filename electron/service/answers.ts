export { checkAnswer } from '@shared/engine/answers'
