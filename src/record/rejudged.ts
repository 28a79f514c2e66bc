import { listedDice } from "../engine/dice.ts";
import { applyEntry, startGame, type ClubGame } from "../club/game.ts";
import { judge, type Change } from "../engine/game.ts";
import { loggedActionOf } from "../engine/history.ts";
import { canonicalJson, isSame } from "../engine/json.ts";
import { Impossible, UnknownId } from "../engine/known.ts";
import type { Entry } from "../engine/log.ts";
import { Carried } from "../engine/move.ts";
import { Refused } from "../engine/phrase.ts";
import { recordedAction, type GameRecord } from "./record.ts";

/** The number of the first of a record's actions that is not, with its dice, the one in its log. No rule is asked. */
export function firstEdited({ rules, actions }: GameRecord, standing: readonly Entry[]): number | undefined {
  const at = standing.findIndex((entry, index) => {
    const action = rules.schemas.action.safeParse(actions[index]).data;
    const { dice, round = entry.round } = Carried.safeParse(actions[index]).data ?? {};
    return round !== entry.round || !isSame({ ...action, dice }, recordedAction(entry));
  });
  if (at !== -1) return at + 1;
  return actions.length > standing.length ? standing.length + 1 : undefined;
}

/**
 * In what the rules and the log part: in `facts` that no die bears on, in the `keys` of the same rolls, or in which
 * `rolls` are made and what comes of them.
 */
type Difference = "facts" | "keys" | "rolls";

/** Asks today's rules about each entry, in the game as the log had left it, so that one difference leads to no others. */
export function judgedOtherwise(
  record: GameRecord,
  standing: readonly Entry[],
): { seq: number; differs: Difference }[] {
  let game = startGame(record);
  return standing.flatMap((entry) => {
    const differs = differenceIn(game, entry);
    game = applyEntry(game, entry);
    return differs ? [{ seq: entry.seq, differs }] : [];
  });
}

function differenceIn(game: ClubGame, entry: Entry): Difference | undefined {
  const faces = entry.dice.flatMap((roll) => roll.faces);
  const keysOf = ({ dice }: Change) => canonicalJson(dice.map((roll) => [roll.key, roll.faces.length]));
  try {
    const today = judge(game, entry.action, listedDice(faces, "imported"));
    const { facts } = loggedActionOf(entry);
    const sameFacts = isSame(today.facts, facts);
    if (keysOf(today) !== keysOf(entry)) return sameFacts && today.dice.length === entry.dice.length ? "keys" : "rolls";
    if (sameFacts) return undefined;
    return faces.length === 0 || isWithin(facts, today.facts) ? "facts" : "rolls";
  } catch (fault) {
    if (!(fault instanceof Refused || fault instanceof UnknownId || fault instanceof Impossible)) throw fault;
    const wantsDice = fault instanceof Refused && fault.refusal.code === "too-few-dice";
    return wantsDice || faces.length > 0 ? "rolls" : "facts";
  }
}

/** Whether `whole` says all that `part` does, as a fact does that has only gained fields. */
function isWithin(part: unknown, whole: unknown): boolean {
  if (typeof part !== "object" || typeof whole !== "object" || !part || !whole) return part === whole;
  const fields = new Map(Object.entries(whole));
  return Object.entries(part).every(([key, value]) => isWithin(value, fields.get(key)));
}
