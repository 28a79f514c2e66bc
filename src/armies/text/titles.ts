import { clip } from "../../engine/malformed.ts";
import type { Phrase } from "../../engine/phrase.ts";
import { pointsOf, finding } from "../army.ts";
import { widely } from "./cost.ts";
import { SMALLEST_ARMY, type Entry } from "./outline.ts";
import { TITLE, UNIT_WORD } from "./words.ts";

/** A list's entries once its titles are taken off the top, and what those said. */
export interface Titled {
  readonly entries: Entry[];
  readonly totals: number[];
  readonly factions: string[];
  readonly guesses: Phrase[];
}

interface Known {
  readonly factionIn: (title: string) => string | undefined;
  readonly strict: boolean;
  /** A line further down gives the total. */
  readonly totalled: boolean;
}

/** "10 Boyz", or "Boyz - ?" */
const LIKE_A_UNIT = /^\d+ ?[x×х]? \p{L}|[-–—] \?+$/iu;
/** A codex goes by its year, as in "Dark Eldar 2010". */
const YEAR = /\p{L} \(?(?:199[0-9]|200[1-9]|20[12]\d)\)?$/u;
/** Games are played at round numbers of points. */
const [ROUND, VERY_ROUND] = [50, 250];

/** A title looks much like a unit, so one that is not plainly a title is put to the player. */
export function takeTitles(all: readonly Entry[], { factionIn, strict, totalled }: Known): Titled {
  const titled: Titled = { entries: [...all], totals: [], factions: [], guesses: [] };
  const { entries, totals, factions, guesses } = titled;
  for (let first = entries[0]; first; first = entries[0]) {
    const { line, heading, parts } = first;
    const cost = first.cost && widely(first.cost);
    const name = cost?.name ?? line.text;
    const faction = factionIn(name);
    const plain = faction !== undefined || TITLE.test(name) || line.dressed || name === "";
    if (heading !== "" || (!plain && (UNIT_WORD.test(name) || LIKE_A_UNIT.test(name)))) break;

    const below = [...parts.map((part) => ({ ...part, heading, gear: [], parts: [] })), ...entries.slice(1)];
    const costs = below.flatMap((entry) => entry.cost ?? []);
    const sum = pointsOf(costs);
    const values = { line: line.number, text: clip(line.text) };
    if (cost && !(faction !== undefined && YEAR.test(line.text) && cost.points !== sum)) {
      const { points } = cost;
      const isLarge = points >= SMALLEST_ARMY;
      const isRound = points > sum && points % (plain ? ROUND : VERY_ROUND) === 0;
      const couldBeWhole = plain
        ? points === sum || (isLarge ? points >= sum / 2 : isRound && TITLE.test(name))
        : isLarge && (points === sum || isRound || (strict && points > sum)) && costs.length > 1;
      if (name !== "" && (!couldBeWhole || costs.length === 0 || totals.length > 0)) break;
      const isLimit = isRound && (totalled || !strict);
      if (!isLimit) totals.push(points);
      else if (!totalled) guesses.push(finding("taken-for-limit", { ...values, points, sum }));
      if (!plain && !isLimit && !strict) guesses.push(finding("taken-for-title", values));
    } else if (!plain && !strict) guesses.push(finding("taken-for-title", values));

    if (faction) factions.push(faction);
    entries.splice(0, entries.length, ...below);
  }
  // "Space Marines" over "Space Wolves" is one force.
  return { ...titled, factions: factions.length > 0 ? [factions.join(" - ")] : [] };
}
