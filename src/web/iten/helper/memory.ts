import type { Intent } from "../../../rules/iten/allowed.ts";
import { DEFAULT_OPTIONS, type Options } from "../../../rules/iten/house-rules.ts";
import type { Circumstances } from "../../../rules/iten/odds/attack.ts";
import type { Attack } from "../../../rules/iten/tracker/attack.ts";
import type { Step } from "../../../rules/iten/tracker/replay.ts";
import type { Picked } from "../retinues/picked.ts";
import { keep } from "../shared/kept.ts";

/** An action that the players check on the table before it is recorded. */
export type Deed = Extract<Intent, { type: "move" | "run" | "hide" | "suppress" | "hold-fire" }>;

export type Screen =
  | { readonly name: "table"; readonly figure?: string }
  | { readonly name: "attack"; readonly attack: Attack; readonly fromSplit?: boolean }
  | { readonly name: "deed"; readonly deed: Deed; readonly revealed?: string[]; readonly engages?: string[] }
  | { readonly name: "markers"; readonly figure: string }
  | { readonly name: "split"; readonly target?: string }
  | { readonly name: "turn" }
  | { readonly name: "reference" }
  | { readonly name: "set-up" };
export type ScreenOf<Name> = Extract<Screen, { name: Name }>;

export const TABLE: Screen = { name: "table" };

/** What the players saw for the best split. It is kept, since the enemy acts between one volley and the next. */
export interface Measured {
  readonly round: number;
  readonly target: string;
  /** Those said to see it and have it in range. */
  readonly inRange?: readonly string[];
  readonly figures: Readonly<Record<string, Pick<Circumstances, "longRange" | "cover" | "moved">>>;
}

export interface Match {
  readonly retinues: readonly [Picked, Picked];
  readonly options: Options;
  readonly steps: readonly Step[];
  readonly measured?: Measured;
}

interface HelperMemory {
  /** For the next game. */
  readonly chosen: { readonly first?: Picked; readonly second?: Picked; readonly options: Options };
  readonly match?: Match;
  readonly screen: Screen;
}

/** Down to a half-made shot, since a phone may drop the page whenever it is locked. */
export const helperMemory = keep<HelperMemory>("iten.helper", { chosen: { options: DEFAULT_OPTIONS }, screen: TABLE });

export function remember(change: Partial<HelperMemory>): void {
  helperMemory.set({ ...helperMemory.get(), ...change });
}

export function show(screen: Screen): void {
  remember({ screen });
}

export function changeMatch(change: (match: Match) => Partial<Match>, screen: Screen): void {
  const { match } = helperMemory.get();
  if (match) remember({ match: { ...match, ...change(match) }, screen });
}

export function record(step: Step, next: Screen = TABLE): void {
  changeMatch(({ steps }) => ({ steps: [...steps, step] }), next);
}

export function undo(): void {
  changeMatch(({ steps }) => ({ steps: steps.slice(0, -1) }), TABLE);
}
