import pack from "../../../packs/iten/pack.yaml";
import type { After } from "../../engine/phrase.ts";
import { line, type Line } from "../../engine/sum.ts";
import type { Pack } from "./pack.ts";

/** The switches. Each has the messages `iten.rule.<name>`, `iten.rule-on.<name>` and `iten.rule-off.<name>`. */
export const HOUSE_RULES = [
  "chooseOrder",
  "cautiousMove",
  "hiding",
  "runInSight",
  "matchedSupport",
  "longRange",
  "moveAndShoot",
  "suppression",
] as const;
export type HouseRule = (typeof HOUSE_RULES)[number];
export type Options = Readonly<Record<HouseRule, boolean> & { turns: number }>;

/** Where a rule comes from. Each has the messages `iten.source.<name>` and `iten.source-about.<name>`. */
export const SOURCES = ["club", "base", "assumed", "ruling"] as const;
export type Source = (typeof SOURCES)[number];

/** What two players agree on before a game. */
export interface Terms {
  readonly options: Options;
  readonly pack: Pack;
}

/** What a record with no `pack` means, for ever. A test reads it with its schema, so that browsers need not. */
export const FIRST_EDITION = pack as Pack;

export const DEFAULT_OPTIONS = {
  turns: FIRST_EDITION.turns,
  ...Object.fromEntries(HOUSE_RULES.map((rule) => [rule, true])),
} as Options;

export const CLUB_TERMS: Terms = { options: DEFAULT_OPTIONS, pack: FIRST_EDITION };

export interface Origin {
  readonly source: Source;
  readonly rule?: HouseRule;
}

export const BASE: Origin = { source: "base" };
export const ASSUMED: Origin = { source: "assumed" };

export function byClub(rule: HouseRule): Origin {
  return { source: "club", rule };
}

/** The line `iten.line.<name>`. Its origin goes in its values, so that it is stored with it. */
export function reason(name: After<"iten.line.">, amount: number, origin: Origin): Line {
  return line(`iten.line.${name}`, amount, { ...origin });
}

export function originOf({ values }: Line): Origin {
  const source = SOURCES.find((each) => each === values.source) ?? "assumed";
  return { source, rule: HOUSE_RULES.find((each) => each === values.rule) };
}
