import { z } from "zod";
import { parseJson } from "../engine/json.ts";
import { LIMITS } from "../engine/limits.ts";
import { clip } from "../engine/malformed.ts";
import { parseRecord } from "../record/record.ts";
import type { Settings, Subject } from "../lab/experiment.ts";
import { playerCount } from "../lab/trial.ts";
import type { Speaker } from "../messages/speaker.ts";
import { CAMPAIGN_IDS, CAMPAIGNS } from "../rules/campaigns.ts";
import { RULE_SETS } from "../rules/registry.ts";
import { EXIT_UNREADABLE, Failure } from "./failure.ts";
import { numeric, readFlags } from "./flags.ts";
import { readFile } from "./read-file.ts";
import { playToTheEnd } from "./replay.ts";

/** A rule set's id names that rule set, and anything else a file. */
export async function readSubject(
  given: string,
  players: string | undefined,
  seating: Settings["seating"] | undefined,
  speaker: Speaker,
): Promise<Subject> {
  const campaigns = CAMPAIGN_IDS.join(", ");
  const fail = (code: "no-campaign" | "needs-players" | "needs-record" | "players-and-record" | "over") =>
    new Failure(speaker.t(`lab.refusal.${code}`, { given: clip(given), campaigns }), EXIT_UNREADABLE);

  const rules = given.toLowerCase();
  if (RULE_SETS.has(rules)) {
    const campaign = CAMPAIGNS.get(rules);
    if (!campaign) throw fail("no-campaign");
    if (players === undefined) throw fail("needs-players");
    if (seating && seating !== "by-lot") throw fail("needs-record");
    const schema = z.object({ players: playerCount(campaign) });
    return { rules, ...readFlags(schema, { players: numeric(players) }, speaker) };
  }
  if (players !== undefined) throw fail("players-and-record");

  const { json, record } = await readFile(given, LIMITS.recordBytes, speaker, (bytes) => {
    const json = parseJson(bytes) as object;
    return { json, record: parseRecord(json, RULE_SETS) };
  });
  if (!CAMPAIGNS.has(record.rules.id)) throw fail("no-campaign");
  if (seating === "played-on") {
    if (playToTheEnd(record, speaker).state.phase === "over") throw fail("over");
  } else if (record.actions.length > 0) console.error(speaker.t("lab.actions-left-out"));
  // The log is most of an export, and every worker would be sent a copy.
  return { record: { ...json, log: undefined } };
}
