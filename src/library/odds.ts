import { z } from "zod";
import { viewOf } from "../engine/game.ts";
import { malformed, read } from "../engine/malformed.ts";
import type { Sum } from "../engine/sum.ts";
import { conquestChoices } from "../rules/ghosts/previews.ts";
import type { State } from "../rules/ghosts/state.ts";
import { CLUB_TERMS } from "../rules/iten/house-rules.ts";
import { TABLE_LIMITS } from "../rules/iten/limits.ts";
import { oddsOf, shotNeeds } from "../rules/iten/odds/attack.ts";
import { asFraction, asNumber, chance, FACES, type Chance as Exact } from "../rules/iten/odds/chance.ts";
import { Armour, Cover, Grit, GritModifier, Skill } from "../rules/iten/profile.ts";
import { Played } from "./played.ts";
import type { GameOptions } from "./shapes.ts";
import type { ShippedGames } from "./shipped.ts";
import { speakerOf, worded } from "./worded.ts";

export interface Chance {
  /** Exact and in lowest terms, such as `1/4`. */
  readonly fraction: string;
  /** From 0 to 1. */
  readonly probability: number;
}

/** A shot in the skirmish, under the club's house rules. The fields are the flags of `warroom odds`. */
export interface Shot {
  /** The shooter's Shooting Value, and the gun's bonus and Grit modifier. */
  readonly sv: number;
  readonly bonus: number;
  readonly gritModifier?: number;
  /** The target's. */
  readonly armour: number;
  readonly grit: number;
  readonly cover?: number;
  /** How many others join in. */
  readonly support?: number;
  readonly longRange?: boolean;
  readonly moved?: boolean;
  readonly targetRan?: boolean;
  /** A hidden target must first be spotted, which takes `shooterGrit`. */
  readonly hidden?: boolean;
  readonly shooterGrit?: number;
}

/** The least face that succeeds, with the lines that add up to it. */
interface Needed {
  readonly total: number;
  readonly lines: readonly { readonly amount: number; readonly reason: string }[];
}

/** Each chance includes the rolls before it. */
export interface ShotOdds {
  readonly spot: Chance;
  readonly hit: Chance;
  readonly out: Chance;
  readonly needs: { readonly spot?: Needed; readonly hit: Needed; readonly grit: Needed };
}

export interface ConquestOdds {
  readonly battle: string;
  readonly territory: string;
  readonly chance: Chance;
}

const Switch = z.boolean().optional();
const ShotSchema: z.ZodType<Shot> = z.strictObject({
  sv: Skill,
  bonus: Skill,
  gritModifier: GritModifier.optional(),
  armour: Armour,
  grit: Grit,
  cover: Cover.optional(),
  support: z.int().min(0).lt(TABLE_LIMITS.figuresASide).optional(),
  longRange: Switch,
  moved: Switch,
  targetRan: Switch,
  hidden: Switch,
  shooterGrit: Grit.optional(),
});

/** @throws {WarroomError} if a number is missing or out of range. */
export function shotOdds(shot: Shot, options: Pick<GameOptions, "language"> = {}): ShotOdds {
  const speaker = speakerOf(options.language);
  const needs = worded(speaker, () => {
    const asked = read(ShotSchema, shot);
    const { sv, bonus, gritModifier = 0, armour, grit, support, targetRan, shooterGrit, ...when } = asked;
    if (when.hidden && shooterGrit === undefined) throw malformed("shooterGrit", "missing");
    const shooter = { sv, grit: shooterGrit ?? FACES, gun: { bonus, grit: gritModifier } };
    return shotNeeds(CLUB_TERMS, shooter, { armour, grit }, { ...when, ran: targetRan, supporters: support });
  });
  const needed = ({ total, lines }: Sum) => ({
    total,
    lines: lines.map((line) => ({ amount: line.amount, reason: speaker.say(line) })),
  });
  const { spot, hit, out } = oddsOf(needs);
  return {
    spot: shown(spot),
    hit: shown(hit),
    out: shown(out),
    needs: { ...(needs.spot && { spot: needed(needs.spot) }), hit: needed(needs.hit), grit: needed(needs.grit) },
  };
}

/** Every sector that a player may now try to conquer, with the battle that earned the try. */
export function conquestOdds(game: ShippedGames["ghosts"], player: string): ConquestOdds[] {
  const inside = Played.inside(game);
  if (inside?.rules.id !== "ghosts") throw new TypeError("conquestOdds takes a game of Ghosts");
  if (inside.state.phase !== "conquest") return [];
  return conquestChoices(viewOf(inside, { role: "spectator" }) as State, player).flatMap(({ battle, targets }) =>
    targets.map((odds) => ({
      battle: battle.id,
      territory: odds.territory,
      chance: shown(chance(odds.chance, FACES ** 2)),
    })),
  );
}

function shown(exact: Exact): Chance {
  return { fraction: asFraction(exact), probability: asNumber(exact) };
}
