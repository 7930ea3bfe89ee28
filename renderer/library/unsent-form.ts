import { reactive, watch } from 'vue'
import { useUnsent } from '../campaign/unsent'

const copyOf = <T>(value: T): T => JSON.parse(JSON.stringify(value))

/** A form's fields, to be changed in place. They are kept as unsent typing until `forget` is called. */
export function useUnsentForm<T extends object>(subject: string, start: T) {
  const { typed, forget } = useUnsent(subject, start)
  const form = reactive(copyOf(typed.value))
  const stop = watch(form, () => (typed.value = copyOf(Object.assign({}, start, form))))
  return {
    form,
    forget() {
      stop()
      forget()
    },
  }
}
