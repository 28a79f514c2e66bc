import { canonicalJson } from "../../../engine/json.ts";
import type { Speaker } from "../../../messages/speaker.ts";
import type { Retinue } from "../../../rules/iten/retinue.ts";
import { fullyNamed } from "./names.ts";
import type { Saved } from "./shelf.ts";

/** A copy of a retinue, which outlasts the saved one. */
export interface Picked extends Retinue {
  /** The saved retinue that it follows, or null for a sample or a file. A copy stored without this goes by its name. */
  readonly savedAs?: string | null;
}

export const contentOf = ({ name, figures }: Retinue): string => canonicalJson({ name, figures });

/** The saved retinues that could take the field. */
export function playable(speaker: Speaker, saved: readonly Saved[]): Picked[] {
  return saved
    .filter(({ retinue }) => retinue.figures.length > 0)
    .map(({ id, retinue }) => ({ ...fullyNamed(speaker, retinue), savedAs: id }));
}

/** A picked retinue as the builder now has it. */
export function asEdited(picked: Picked, saved: readonly Picked[]): Picked {
  if (picked.savedAs !== undefined) return saved.find(({ savedAs }) => savedAs === picked.savedAs) ?? picked;
  const [namesake, another] = saved.filter(({ name }) => canonicalJson(name) === canonicalJson(picked.name));
  return namesake && !another ? namesake : picked;
}
