import { InvalidArgumentError, Option, type Command } from "commander";
import { factionsOf, LIST_LIMITS, type Army } from "../armies/army.ts";
import { checkArmy, type Terms } from "../armies/check.ts";
import { findFaction } from "../armies/factions.ts";
import { readArmy } from "../armies/read-army.ts";
import { numberOf } from "../armies/text/cost.ts";
import { known, own } from "../engine/known.ts";
import { clip } from "../engine/malformed.ts";
import type { Phrase } from "../engine/phrase.ts";
import type { Speaker } from "../messages/speaker.ts";
import { armyRulesOf, POINTS_ONLY } from "../rules/campaign/armies.ts";
import { CAMPAIGN_IDS, campaignOf } from "../rules/campaigns.ts";
import { EXIT_REFUSED, EXIT_UNREADABLE, Failure } from "./failure.ts";
import { readFile } from "./read-file.ts";

interface Options {
  readonly rules?: string;
  readonly points?: number;
  readonly faction?: string;
  readonly json?: boolean;
}

type Worded = { readonly code: string; readonly message: string };

export function addList(program: Command, speaker: Speaker): void {
  const { t } = speaker;
  function parsePoints(written: string): number {
    const points = /^\d[\d,. ]*$/.test(written) ? numberOf(written) : NaN;
    if (!Number.isInteger(points)) throw new InvalidArgumentError(t("cli.list.bad-points"));
    return points;
  }

  program
    .command("list")
    .description(t("cli.list.about"))
    .argument("<file>", t("cli.list.file"))
    .addOption(new Option("--rules <rules>", t("cli.list.rules")).choices(CAMPAIGN_IDS))
    .addOption(new Option("--points <number>", t("cli.list.points")).argParser(parsePoints))
    .addOption(new Option("--faction <name>", t("cli.list.faction")))
    .addOption(new Option("--json", t("cli.list.json")))
    .action(async (file: string, options: Options) => {
      const terms = termsOf(options, speaker);
      const army = await readFile(file, LIST_LIMITS.bytes, speaker, (bytes) => readArmy(bytes, terms.factions));
      const verdict = checkArmy(army, terms);
      const problems = verdict.problems.map((each) => worded("problem", each, terms, speaker));
      const unchecked = verdict.unchecked.map((each) => worded("question", each, terms, speaker));
      if (options.rules && options.points === undefined)
        unchecked.unshift({ code: "points", message: t("cli.list.no-points") });
      const units = army.units.map(({ name, points, named, vehicles }) => ({ name, points, named, vehicles }));
      const answer = { points: army.points, factions: factionsOf(army), units, problems, unchecked };
      console.log(options.json ? JSON.stringify(answer, null, 2) : report(army, problems, unchecked, speaker));
      if (problems.length > 0) process.exitCode = EXIT_REFUSED;
    });
}

function termsOf({ rules: id, points, faction: written }: Options, { t }: Speaker): Terms {
  // With no rules named, the first campaign lends its factions.
  const { usual, armyRules } = campaignOf(id ?? known(CAMPAIGN_IDS[0], "campaign"));
  const { pack } = usual;
  const faction = written === undefined ? undefined : findFaction(written, pack.factions);
  if (written !== undefined && faction === undefined)
    throw new Failure(t("lists.problem.unknown-faction", { name: clip(written) }), EXIT_UNREADABLE);
  const held = id ? armyRulesOf(pack, armyRules) : POINTS_ONLY;
  const ownFaction = held.ownFaction || faction !== undefined;
  return { rules: { ...held, ownFaction }, factions: pack.factions, faction, points };
}

function worded(kind: string, { code, values }: Phrase, { factions = {} }: Terms, speaker: Speaker): Worded {
  const faction = speaker.text(own(factions, String(values.faction))?.name ?? "");
  return { code, message: speaker.say({ code: `lists.${kind}.${code}`, values: { ...values, faction } }) };
}

function report(army: Army, problems: Worded[], unchecked: Worded[], { t, number }: Speaker): string {
  const width = Math.max(...army.units.map(({ points }) => number(points).length));
  const units = army.units.map(({ name, points, named, vehicles }) => {
    const notes = [
      ...(named ? [t("lists.named")] : []),
      ...vehicles.map((each) => `${each.name} ${each.front}/${each.side}/${each.rear}`),
    ];
    return `${number(points).padStart(width)}  ${name}${notes.length > 0 ? ` (${notes.join("; ")})` : ""}`;
  });
  const section = (title: string, items: Worded[]) => [title, ...items.map(({ message }) => `- ${message}`)];
  const sections = [
    [[t("battle.points", { points: army.points }), ...factionsOf(army)].join(" · ")],
    units,
    section(t("lists.problems", { count: problems.length }), problems),
    unchecked.length > 0 ? section(t("lists.unchecked"), unchecked) : [],
  ];
  return sections.flatMap((lines) => (lines.length > 0 ? [lines.join("\n")] : [])).join("\n\n");
}
