import { gameDraft } from "../app/draft-store.ts";
import { useDraftIn, type Drafted } from "../app/draft.ts";
import { useGame } from "./context.ts";

/**
 * What a person has typed or chosen in a game and not yet sent. It is `blank` until it is set, outlasts the page, and
 * is the same wherever `subject` is. So the subject names all that it is about, such as the round and the battle.
 */
export function useDraft<Value>(subject: string, blank: Value): Drafted<Value> {
  return useDraftIn(gameDraft<Value>(useGame(), subject), blank);
}

/** A draft of several fields. One that has not been touched follows `blank`, so it shows what others change meanwhile. */
export function useDraftForm<Form extends object>(
  subject: string,
  blank: Form,
): [form: Form, change: (part: Partial<Form>) => void, forget: () => void] {
  const memory = gameDraft<Partial<Form>>(useGame(), subject);
  const [touched, set, forget] = useDraftIn(memory, {});
  return [{ ...blank, ...touched }, (part) => set({ ...memory.read(), ...part }), forget];
}
