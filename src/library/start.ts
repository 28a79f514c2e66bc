import { startGame as opened } from "../club/game.ts";
import { parseRecord, type GameRecord as ReadRecord } from "../record/record.ts";
import { RECORD_FORMAT } from "../engine/rule-set.ts";
import { foldImportedLog, replay as judged } from "../record/replay.ts";
import { facesFrom } from "../engine/secret-dice.ts";
import { RULE_SETS } from "../rules/registry.ts";
import { WarroomError } from "./error.ts";
import { forTheEngine } from "./own-rules.ts";
import { Played, secretOf, type Past, type Table } from "./played.ts";
import type { RuleSet } from "./rule-set.ts";
import type { Game, GameOptions, GameRecord, Position, Step, Typed } from "./shapes.ts";
import type { ShippedGames } from "./shipped.ts";
import { copyOf, errorOf, speakerOf, worded } from "./worded.ts";

type Moment = Pick<Position, "round" | "phase">;

/** A record whose `rules` is known only when the program runs gives a game of any kind. */
type GameOf<Rules> = string extends Rules ? Game : Rules extends keyof ShippedGames ? ShippedGames[Rules] : Game;

interface WithRules<
  State extends Moment,
  Action extends Typed,
  Fact extends Typed,
  Seen extends Position,
> extends GameOptions {
  readonly ruleSet: RuleSet<State, Action, Fact, Seen>;
}

/**
 * The game as a record leaves it. A bare record's actions are judged, and an export's log stands as it is.
 * @throws {WarroomError} if the record is malformed, or one of its actions is refused.
 */
export function startGame<State extends Moment, Action extends Typed, Fact extends Typed, Seen extends Position>(
  record: GameRecord,
  options: WithRules<State, Action, Fact, Seen>,
): Game<Action, Seen>;
export function startGame<Rules extends string>(record: GameRecord<Rules>, options?: GameOptions): GameOf<Rules>;
export function startGame(given: unknown, options: Partial<WithRules<Moment, Typed, Typed, Position>> = {}): unknown {
  const { record, table } = seated(given, options);
  const { log } = record;
  if (log) {
    const past = log.reduce<Past | undefined>((before, entry) => ({ entry, before }), undefined);
    const game = worded(table.speaker, () => foldImportedLog(record, log));
    return new Played(game, table, past);
  }
  let last = new Played(opened(record), table);
  for (const { number, game, error } of stepsOf(record, table)) {
    if (error) throw new WarroomError(error.code, table.speaker.t("record.refused", { number, reason: error.message }));
    last = game;
  }
  return last;
}

/**
 * Judges a record's actions afresh, one at a time, and goes on past those that fail.
 * @throws {WarroomError} if the record is malformed.
 */
export function replay<State extends Moment, Action extends Typed, Fact extends Typed, Seen extends Position>(
  record: GameRecord,
  options: WithRules<State, Action, Fact, Seen>,
): Iterable<Step<Game<Action, Seen>>>;
export function replay<Rules extends string>(
  record: GameRecord<Rules>,
  options?: GameOptions,
): Iterable<Step<GameOf<Rules>>>;
export function replay(given: unknown, options: Partial<WithRules<Moment, Typed, Typed, Position>> = {}): unknown {
  const { record, table } = seated(given, options);
  // The seals prove the log's dice, and this makes a new log.
  return stepsOf(record, { ...table, seals: [] });
}

function seated(given: unknown, { seed, language, ruleSet }: Partial<WithRules<Moment, Typed, Typed, Position>>) {
  const speaker = speakerOf(language);
  const registry = ruleSet ? new Map([[ruleSet.id, forTheEngine(ruleSet)]]) : RULE_SETS;
  const isObject = typeof given === "object" && given !== null && !Array.isArray(given);
  const record = worded(speaker, () =>
    parseRecord(isObject ? copyOf({ format: RECORD_FORMAT, ...given }) : given, registry),
  );
  const secret = secretOf(seed);
  const cup: Table["cup"] = { source: "organiser", faces: (key, count) => facesFrom(secret, key, count) };
  return { record, table: { speaker, cup, seals: record.seals } };
}

function* stepsOf(record: ReadRecord, table: Table): Generator<Step<Played>> {
  let past: Past | undefined;
  for (const { number, game, entry, fault } of judged(record, new Date().toISOString())) {
    if (entry) past = { entry, before: past };
    yield { number, game: new Played(game, table, past), ...(fault && { error: errorOf(table.speaker, fault, game) }) };
  }
}
