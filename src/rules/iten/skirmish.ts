import { sum } from "d3-array";
import { known } from "../../engine/known.ts";
import { refuse, type Refusal } from "../../engine/phrase.ts";
import type { PlayerId, Seat } from "../../engine/seat.ts";
import { figureCost } from "./cost.ts";
import type { Terms } from "./house-rules.ts";
import type { Profile } from "./profile.ts";

export const ACTION_PHASES = ["movement", "shooting", "melee"] as const;
export type ActionPhase = (typeof ACTION_PHASES)[number];
export type Phase = "initiative" | "choose" | ActionPhase | "over";

export interface Markers {
  readonly out: boolean;
  readonly hidden: boolean;
  readonly suppressing: boolean;
  /** In this phase. */
  readonly acted: boolean;
  /** In this turn, other than cautiously. */
  readonly moved: boolean;
  readonly ran: boolean;
  /** It fired suppression in this turn, so it may not run. */
  readonly firedSuppression: boolean;
  /** The hidden enemies that it may not aim at again in this turn. */
  readonly failedToSpot: readonly string[];
  readonly engagedWith: readonly string[];
}

export const UNMARKED: Markers = {
  out: false,
  hidden: false,
  suppressing: false,
  acted: false,
  moved: false,
  ran: false,
  firedSuppression: false,
  failedToSpot: [],
  engagedWith: [],
};

export interface Fighter extends Profile, Markers {
  readonly id: string;
  readonly player: PlayerId;
  readonly points: number;
}

export interface Interruption {
  readonly figure: string;
  /** Those who failed to spot the mover. They stay barred even if it is revealed further on. */
  readonly barred: readonly string[];
}

/** All of a game that takes no coordinates, as plain data. The referee and the table-side tracker both keep one. */
export interface Skirmish<Figure extends Fighter = Fighter> extends Terms {
  readonly players: readonly Seat[];
  readonly figures: readonly Figure[];
  readonly round: number;
  readonly phase: Phase;
  readonly first: PlayerId | null;
  /** Whose turn it is. */
  readonly active: PlayerId | null;
  /** Those who have given up the rest of this phase. */
  readonly done: readonly PlayerId[];
  readonly interruption: Interruption | null;
  readonly winners: readonly PlayerId[];
}

export interface Side<Figure = Profile> extends Seat {
  readonly figures: readonly (Figure & { readonly id: string })[];
}

export function openSkirmish<Figure extends Profile>(
  terms: Terms,
  sides: readonly Side<Figure>[],
): Skirmish<Figure & Fighter> {
  return {
    options: terms.options,
    pack: terms.pack,
    players: sides.map(({ figures, ...seat }) => seat),
    figures: sides.flatMap(({ id: player, figures }) =>
      figures.map((figure) => ({ ...figure, ...UNMARKED, player, points: figureCost(terms, figure).total })),
    ),
    round: 1,
    phase: "initiative",
    first: null,
    active: null,
    done: [],
    interruption: null,
    winners: [],
  };
}

export function findFigure<Figure extends Fighter>({ figures }: Skirmish<Figure>, id: string): Figure | undefined {
  return figures.find((figure) => figure.id === id);
}

export function figureOf<Figure extends Fighter>(skirmish: Skirmish<Figure>, id: string): Figure {
  return known(findFigure(skirmish, id), id);
}

export function opponentOf({ players }: Skirmish, player: PlayerId): PlayerId {
  return known(players.find(({ id }) => id !== player)?.id, player);
}

/** Those still on the table. */
export function enemiesOf<Figure extends Fighter>({ figures }: Skirmish<Figure>, { player }: Fighter): Figure[] {
  return figures.filter((other) => other.player !== player && !other.out);
}

/** The others of its retinue still on the table. */
export function friendsOf<Figure extends Fighter>({ figures }: Skirmish<Figure>, { id, player }: Fighter): Figure[] {
  return figures.filter((other) => other.player === player && other.id !== id && !other.out);
}

/** Why a figure cannot act in the phase under way. With no phase, why it could not shoot when its time came. */
export function whyIdle({ id: figure, out, acted, engagedWith }: Fighter, phase?: Phase): Refusal | undefined {
  if (out) return refuse("figure-out", { figure });
  if (acted && phase) return refuse("already-acted", { figure });
  if (phase === "melee") return engagedWith.length > 0 ? undefined : refuse("not-in-melee", { figure });
  return engagedWith.length > 0 ? refuse("engaged", { figure }) : undefined;
}

/** A player's figures that can still act in this phase. */
export function readyFigures<Figure extends Fighter>(skirmish: Skirmish<Figure>, player: PlayerId): Figure[] {
  if (skirmish.done.includes(player)) return [];
  return skirmish.figures.filter((figure) => figure.player === player && !whyIdle(figure, skirmish.phase));
}

export function scoreOf({ figures }: Skirmish, player: PlayerId): { points: number; lost: number } {
  const own = figures.filter((figure) => figure.player === player);
  const worth = (some: Fighter[]) => sum(some, ({ points }) => points);
  return { points: worth(own), lost: worth(own.filter(({ out }) => out)) };
}
