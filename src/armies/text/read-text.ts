import { clip, malformed } from "../../engine/malformed.ts";
import type { Phrase } from "../../engine/phrase.ts";
import { pointsOf, tidy, finding, type Army, type Unit, type FindingCode } from "../army.ts";
import type { Factions } from "../factions.ts";
import { withCostsSetOff } from "./cost-first.ts";
import { appHeader, factionFinder } from "./header.ts";
import { linesOf, type Line } from "./lines.ts";
import { outlineOf, SMALLEST_ARMY, type Entry } from "./outline.ts";
import { subtotalsAmong } from "./subtotals.ts";
import { takeTitles } from "./titles.ts";
import { extraParts, nameOf, READINGS, unitsOf, type Costed, type Reading } from "./units.ts";
import { ALLIED_HEADING, TITLE } from "./words.ts";

const FROM_AN_APP =
  /^(?:faction keyword|total army points|char1: |total roster cost|(?:exported|created) with|exporté avec|exportiert mit|exportado con|https:\/\/ironbuilt)/i;
const APP_COST = /\[[^[\]]*\d ?(?:pts|points)[^[\]]*\]|\) \(\d+ ?pts\)/i;
const MOST_REMARKS = 20;

/** An app's text export, or lines typed by hand. */
export function readText(text: string, factions: Factions): Army {
  const lines = linesOf(text);
  const header = appHeader(lines);
  const strict = header !== undefined || isFromAnApp(lines);
  const factionIn = factionFinder(factions);
  const isTitle = (words: string) => TITLE.test(words) || factionIn(words) !== undefined;
  const body = strict ? lines.slice(header?.lines) : withCostsSetOff(lines, isTitle);
  const outline = outlineOf(body, { strict, headed: header !== undefined, isTitle });
  const listed = withoutPairs(outline.entries);
  const subtotals = strict ? [] : subtotalsBelowTitles(listed, outline.totals, isTitle);
  const entries = listed.filter((entry) => !subtotals.includes(entry));
  const titled = header
    ? { entries, totals: header.total === undefined ? [] : [header.total], factions: [], guesses: [] }
    : takeTitles(entries, { factionIn, strict, totalled: outline.totals.length > 0 });
  const totals = [...outline.totals, ...titled.totals];
  const costed = titled.entries.filter((entry): entry is Costed => entry.cost !== undefined);
  if (costed.length === 0) throw malformed("", "no-units");

  const unitsBy = (reading: Reading) => costed.flatMap((entry) => unitsOf(entry, reading));
  const vouched = READINGS.find((reading) => agree(totals, pointsOf(unitsBy(reading))));
  const units = unitsBy(vouched ?? READINGS[0]);
  const sum = pointsOf(units);
  const stated = vouched || totals.length === 0 ? sum : Math.max(...totals);

  const doubtful = vouched ? [] : costed;
  const parts = doubtful.flatMap(extraParts).map(({ line }) => line);
  const unclear = doubtful.filter(({ line, cost }) => cost.unsure || (line.cut && !strict));
  const faults = [
    ...titled.entries.flatMap(({ line, cost }) => (cost ? [] : [remark("no-cost", line)])),
    ...unclear.map(({ line, cost }) => remark("unclear-cost", line, { points: cost.points })),
  ];

  const named = [...new Set(outline.factions.length > 0 ? outline.factions : titled.factions)].map((name) => [name]);
  return {
    points: stated,
    forces: [...(header ? [header.force] : []), ...named.filter(([name]) => name !== header?.force[0])].map((force) =>
      force.map((name) => tidy(name)),
    ),
    units,
    allies: costed.filter(({ heading }) => ALLIED_HEADING.test(heading)).map(({ cost }) => nameOf(cost)),
    showsArmour: false,
    faults: [...(stated === sum ? [] : [finding("total-mismatch", { stated, sum })]), ...firstFew(faults)],
    guesses: [
      ...firstFew([
        ...titled.guesses,
        ...(vouched ? [] : subtotals).map(({ line }) => remark("taken-for-title", line)),
      ]),
      ...askOnce(
        "taken-for-unit",
        totals.length === 0 && endsInItsSum(units) ? costed.slice(-1).map(({ line }) => line) : [],
      ),
      ...askOnce("counted-apart", parts),
      ...askOnce("taken-for-gear", vouched ? [] : outline.loose),
    ],
  };
}

function isFromAnApp(lines: readonly Line[]): boolean {
  const hasBanner = lines.some(({ banner }) => banner !== undefined);
  return lines.some(({ text, dressed }) => FROM_AN_APP.test(text) || ((dressed || hasBanner) && APP_COST.test(text)));
}

/** Some apps head a leader and its squad with "Leader + Squad (380 pts)", and then list each. */
function withoutPairs(entries: readonly Entry[]): Entry[] {
  return entries.filter(({ cost }, at) => {
    const names = cost?.name.split(" + ") ?? [];
    const members = entries.slice(at + 1, at + 1 + names.length).flatMap((entry) => entry.cost ?? []);
    return !(names.length > 1 && members[0]?.name === names[0] && pointsOf(members) === cost?.points);
  });
}

/** A title's figure is the whole list's total or its limit, and `takeTitles` tells which. */
function subtotalsBelowTitles(
  entries: readonly Entry[],
  totals: readonly number[],
  isTitle: (text: string) => boolean,
): Entry[] {
  const sum = pointsOf(entries.flatMap(({ cost }) => cost ?? []));
  const first = entries.findIndex(
    ({ cost }) => cost && cost.name !== "" && !isTitle(cost.name) && cost.points < Math.max(SMALLEST_ARMY, sum / 2),
  );
  const titles = entries.slice(0, first).flatMap(({ cost }) => cost?.points ?? []);
  return first === -1 ? [] : subtotalsAmong(entries.slice(first), [...totals, ...titles]);
}

/** Several totals are either those of the list's parts, or theirs and then the whole's. */
function agree(totals: readonly number[], sum: number): boolean {
  return totals.length > 0 && (Math.max(...totals) === sum || pointsOf(totals.map((points) => ({ points }))) === sum);
}

/** The last line may be a total by a name that is not known here. */
function endsInItsSum(units: readonly Unit[]): boolean {
  return units.length > 2 && units.at(-1)?.points === pointsOf(units.slice(0, -1));
}

function remark(code: FindingCode, { number, text }: Line, more: Phrase["values"] = {}): Phrase {
  return finding(code, { line: number, text: clip(text), ...more });
}

/** A player writes all their units alike, so the first such line stands for the rest. */
function askOnce(code: FindingCode, [first, ...others]: readonly Line[]): Phrase[] {
  return first ? [remark(code, first, { more: others.length })] : [];
}

function firstFew(remarks: readonly Phrase[]): Phrase[] {
  const more = remarks.length - MOST_REMARKS;
  return more > 0 ? [...remarks.slice(0, MOST_REMARKS), finding("more-lines", { more })] : [...remarks];
}
