import { sum } from "d3-array";
import type { Cost } from "./cost.ts";
import { isShouted } from "./header.ts";
import { STEP, type Line } from "./lines.ts";
import { meaningOf, type Meaning } from "./meaning.ts";
import { typedCostIn } from "./multiples.ts";
import { GEAR_WORD, GROUP_WORD, HEADING, NAMED_HEADING, SETTINGS_HEADING, UNIT_WORD } from "./words.ts";

/** A line that may be a unit, with the lines that belong to it. */
export interface Entry {
  readonly line: Line;
  cost?: Cost;
  readonly heading: string;
  readonly gear: string[];
  /** What is under it or after it with a cost of its own, which may or may not be part of its cost. */
  readonly parts: { readonly line: Line; readonly cost: Cost }[];
}

export interface Outline {
  readonly entries: Entry[];
  readonly totals: number[];
  readonly factions: string[];
  /** Lines that were taken for gear, though nothing sets them under their unit. */
  readonly loose: Line[];
}

export interface Style {
  /** It is an app's export, in which a cost always has its word. */
  readonly strict: boolean;
  /** Its titles have been read already. */
  readonly headed: boolean;
  readonly isTitle: (text: string) => boolean;
}

/** Hardly a unit costs this much, and hardly an army less. */
export const SMALLEST_ARMY = 400;
/** In "Troops (2)" the number counts the units. */
const MOST_SLOTS = 6;

/** Sorts lines into units, their gear, and what is said of the whole. */
export function outlineOf(lines: readonly Line[], { strict, headed, isTitle }: Style): Outline {
  const outline: Outline = { entries: [], totals: [], factions: [], loose: [] };
  const { entries } = outline;
  const meanings = lines.map((line) => meaningOf(line, strict));
  let heading = "";
  /** What follows the heading is an app's settings, which cost nothing. */
  let settings = false;
  let open: Entry | undefined;
  /** The entries with no cost since the last gap, heading or cost. */
  let unpaid: Entry[] = [];
  let costsInline = false;
  const severalTotals = meanings.filter(({ kind }) => kind === "total").length > 1;

  meanings.forEach((meaning, at) => {
    const line = lines[at] as Line;
    const within = open && !line.dressed && isUnder(line, open.line) ? open : undefined;
    if (meaning.kind === "total") {
      // Where no unit has a cost on its own line, each may end in a total.
      const cost = { name: "", rest: "", points: meaning.total, unsure: false };
      const closesUnit = !strict && (severalTotals || !meaning.called) && !costsInline && !line.afterGap;
      if (!closesUnit || !pay(cost)) total(line, cost, meaning.called);
    } else if (meaning.kind === "force") {
      if (meaning.faction) outline.factions.push(meaning.faction);
      if (meaning.total !== undefined) outline.totals.push(meaning.total);
      head(heading, settings || (line.banner !== undefined && !meaning.faction));
    } else if (meaning.kind === "aside") {
      if (open?.cost && !line.afterGap) open.gear.push(line.text);
    } else if (within?.cost && (strict || !meaning.cost)) within.gear.push(line.text);
    else if (meaning.kind === "heading") {
      if (opensList(meaning.name)) return begin(line, meaning.cost);
      // With nothing under it, "Infantry - 60" is a unit.
      if (!strict && meaning.cost && !sumsWhatFollows(meaning.cost, at)) return begin(line, meaning.cost);
      const isRole = HEADING.test(meaning.name) || NAMED_HEADING.test(meaning.name);
      head(meaning.name, SETTINGS_HEADING.test(meaning.name) || (line.dressed && !isRole));
    } else if (meaning.cost?.name === "") {
      // A cost on a line of its own belongs to the unit above it, or else is the total.
      const isLast = at === lines.length - 1 && line.afterGap;
      if (isLast || !pay(meaning.cost)) total(line, meaning.cost, false);
    } else if (meaning.cost) {
      if (within?.cost) within.parts.push({ line, cost: meaning.cost });
      else begin(line, meaning.cost, meaning.role);
    } else placeUncosted(line, at, within);
  });
  return outline;

  function head(name: string, ofSettings = false) {
    [heading, settings, open, unpaid] = [name, ofSettings, undefined, []];
  }

  /** A figure that comes before every unit is left to be read with the titles. */
  function total(line: Line, cost: Cost, called: boolean) {
    if (called || strict || heading !== "" || entries.some((entry) => entry.cost)) outline.totals.push(cost.points);
    else entries.push({ line, cost, heading, gear: [], parts: [] });
    unpaid = [];
  }

  function begin(line: Line, whole: Cost | undefined, role = heading) {
    const [first, ...parts] = whole?.unsure ? unitsAlong(line) : [];
    open = { line: first?.line ?? line, cost: first?.cost ?? whole, heading: role, gear: [], parts };
    entries.push(open);
    unpaid = whole ? [] : line.afterGap ? [open] : [...unpaid, open];
    // What is set in under a title is no gear of its.
    if (whole && opensList(whole.name) && whole.points >= SMALLEST_ARMY) open = undefined;
    costsInline ||= whole !== undefined && !isTitle(whole.name);
  }

  function opensList(words: string): boolean {
    return !strict && !costsInline && heading === "" && isTitle(words);
  }

  /** Gives a cost to the unit that opens the lines above it. The rest of them are its gear. */
  function pay(cost: Cost): boolean {
    const first = unpaid.findIndex(({ line }) => !isTitle(line.text));
    const [unit, ...gear] = unpaid.slice(first);
    if (!unit) return false;
    entries.length -= gear.length;
    unit.cost = { ...cost, name: unit.line.text.replace(/:$/, "") };
    for (const each of gear) unit.gear.push(each.line.text, ...each.gear);
    outline.loose.push(...gear.map(({ line }) => line));
    [open, unpaid] = [undefined, []];
    return true;
  }

  function placeUncosted(line: Line, at: number, within: Entry | undefined) {
    const { text, afterGap } = line;
    if (open?.cost && (/[([]\+ ?\d/.test(text) || (strict && !afterGap && !isShouted(text)))) open.gear.push(text);
    // What is bulleted under no unit is an app's complaints about the list.
    else if (strict && (settings || (!open && line.bulleted))) open = undefined;
    else if (opensList(text)) begin(line, undefined);
    else if (isGroup(at) || (text.endsWith(":") ? introduces(at) : strict && headsUnits(at))) head(text);
    else if (within) within.gear.push(text);
    else if (open?.cost && !afterGap && looksLikeGear(text, open.cost.name)) {
      open.gear.push(text);
      outline.loose.push(line);
    } else begin(line, undefined);
  }

  function sumsWhatFollows({ points }: Cost, at: number): boolean {
    const costs: number[] = [];
    for (let below = at + 1; /^(entry|aside)$/.test(meanings[below]?.kind ?? ""); below++)
      costs.push(...pointsIn(meanings[below]));
    const setApart =
      points <= MOST_SLOTS || lines[at]?.dressed || (lines[at + 1]?.depth ?? 0) > (lines[at]?.depth ?? 0);
    return costs.length > 0 && (setApart || sum(costs) === points);
  }

  function isSetIn(at: number): boolean {
    return (lines[at]?.depth ?? 0) >= (lines[at - 1]?.depth ?? 0) + STEP;
  }

  /** A platoon, whose squads have the costs. */
  function isGroup(at: number): boolean {
    return GROUP_WORD.test((lines[at] as Line).text) && isSetIn(at + 1) && pointsIn(meanings[at + 1]).length > 0;
  }

  function introduces(at: number): boolean {
    const next = meanings[at + 1];
    if (next?.kind !== "entry" || next.cost?.name === "" || UNIT_WORD.test((lines[at] as Line).text)) return false;
    return next.cost !== undefined || !isSetIn(at + 1);
  }

  /** An app's headings are in any language, but gear never follows one, and something else does. */
  function headsUnits(at: number): boolean {
    const [line, next, following] = [lines[at] as Line, lines[at + 1], meanings[at + 1]];
    if (isShouted(line.text)) return true;
    if (!headed && heading === "" && !costsInline && !next?.afterGap) return false;
    if (!next || following?.kind !== "entry") return false;
    return following.cost !== undefined || (next.afterGap && !isSetIn(at + 1)) || /\d$/.test(next.text);
  }
}

/** A line may also hang under the words of a bulleted one. */
function isUnder(line: Line, above: Line): boolean {
  return line.depth >= above.depth + (above.bulleted && !line.bulleted ? 0 : STEP);
}

function pointsIn(meaning: Meaning | undefined): number[] {
  return meaning?.kind === "entry" && meaning.cost ? [meaning.cost.points] : [];
}

/** "Squad - 170, Rhino - 35" as two, or nothing unless every piece has a name and a plain cost. */
function unitsAlong(line: Line): Entry["parts"] {
  const pieces = line.text.split(/, | \| /).map((text) => ({ line: { ...line, text }, cost: typedCostIn(text) }));
  const plain = pieces.filter((each): each is Entry["parts"][0] => !!each.cost?.name && !each.cost.unsure);
  return plain.length === pieces.length && !line.cut ? plain : [];
}

function looksLikeGear(text: string, unit: string): boolean {
  const runsOn = /^\p{Ll}/u.test(text) && !/^\P{L}*\p{Ll}/u.test(unit);
  return runsOn || (GEAR_WORD.test(text) && !UNIT_WORD.test(text));
}
