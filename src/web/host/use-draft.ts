import { useState } from "react";
import { tabDraft } from "../app/draft-store.ts";
import { useDraftIn } from "../app/draft.ts";

/** A wizard's answers. They belong to no game yet, so each tab has its own. */
export function useDraft<Draft>(
  name: string,
  blank: () => Draft,
): [Draft, change: (part: Partial<Draft>) => void, forget: () => void] {
  const memory = tabDraft<Draft>(`draft.${name}`);
  const [first] = useState(blank);
  const [draft, set, forget] = useDraftIn(memory, first);
  return [draft, (part) => set({ ...(memory.read() ?? first), ...part }), forget];
}
