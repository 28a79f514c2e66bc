import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, randomBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { z } from "zod";
import { listedDice, type DiceCup } from "../engine/dice.ts";
import { applyEntry, snapshotOf, type ClubGame } from "../club/game.ts";
import { judge, nextEntry, viewOf } from "../engine/game.ts";
import { LIMITS } from "../engine/limits.ts";
import type { Entry } from "../engine/log.ts";
import { read } from "../engine/malformed.ts";
import { parseMove, refuseIfStale } from "../engine/move.ts";
import { refuse, Refused } from "../engine/phrase.ts";
import { makeRecord } from "../record/record.ts";
import { Id } from "../engine/schemas.ts";
import { REFEREE, type Viewer } from "../engine/seat.ts";
import type { Seal } from "../engine/secret-dice.ts";
import type { Speaker } from "../messages/speaker.ts";
import type { Game, GameRecord, Position, Standing, Typed } from "./shapes.ts";
import { copyOf, worded } from "./worded.ts";

/** What every moment of one game shares. */
export interface Table {
  readonly speaker: Speaker;
  readonly cup: DiceCup;
  readonly seals: readonly Seal[];
}

/** The log from its end, so that an action copies none of it and two games can share a past. */
export interface Past {
  readonly entry: Entry;
  readonly before?: Past;
}

const ViewerSchema = z.discriminatedUnion("role", [
  z.object({ role: z.enum(["referee", "organiser", "spectator"]) }),
  z.object({ role: z.literal("player"), player: Id }),
]);

export class Played implements Game<Typed> {
  readonly rules: string;
  readonly version: number;
  readonly #game: ClubGame;
  readonly #table: Table;
  readonly #past?: Past;

  constructor(game: ClubGame, table: Table, past?: Past) {
    [this.rules, this.version] = [game.rules.id, game.version];
    [this.#game, this.#table, this.#past] = [game, table, past];
  }

  /** For the library's own functions that take a game. */
  static inside(game: object): ClubGame | undefined {
    return #game in game ? game.#game : undefined;
  }

  apply(action: unknown): Played {
    const game = this.#game;
    const entry = this.#worded(() => {
      const move = parseMove(game.rules, copyOf(action));
      refuseIfStale(game, move);
      if (game.version >= LIMITS.actions) throw new Refused(refuse("too-many-actions", { most: LIMITS.actions }));
      const change = judge(game, move.action, move.dice ? listedDice(move.dice, "organiser") : this.#table.cup);
      return nextEntry(game, change, { at: new Date().toISOString(), actor: { role: "organiser" } });
    });
    return new Played(applyEntry(game, entry), this.#table, { entry, before: this.#past });
  }

  position(viewer?: unknown): Position {
    return copyOf(snapshotOf(this.#game, this.#viewer(viewer)).position);
  }

  legalActions(player?: string): Typed[] {
    const view = viewOf(this.#game, this.#viewer(player === undefined ? undefined : { role: "player", player }));
    return copyOf(this.#game.rules.candidates(view, player));
  }

  standings(): Standing[] {
    return copyOf(this.#game.rules.standings(viewOf(this.#game, REFEREE)));
  }

  record(viewer?: unknown): GameRecord {
    const log: Entry[] = [];
    for (let past = this.#past; past; past = past.before) log.push(past.entry);
    const { seals } = this.#table;
    return copyOf(makeRecord(this.#game, log.reverse(), this.#viewer(viewer), seals.length > 0 ? seals : undefined));
  }

  #viewer(given: unknown = REFEREE): Viewer {
    return this.#worded(() => {
      const viewer = read(ViewerSchema, given, ["viewer"]) as Viewer;
      const seats = this.#game.rules.seats(viewOf(this.#game, REFEREE)).map(({ id }) => id);
      if (viewer.role === "player") read(z.enum(seats), viewer.player, ["player"]);
      return viewer;
    });
  }

  #worded<Result>(work: () => Result): Result {
    return worded(this.#table.speaker, work, this.#game);
  }
}

/** A secret for the dice, made of a seed or else of chance. */
export function secretOf(seed: string | number | undefined): string {
  return bytesToHex(seed === undefined ? randomBytes(32) : sha256(utf8ToBytes(String(seed))));
}
