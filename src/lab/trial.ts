import { z } from "zod";
import { known } from "../engine/known.ts";
import { read } from "../engine/malformed.ts";
import { seededRandom, shuffled, type Random } from "../engine/random.ts";
import { parseRecord, type GameRecord } from "../record/record.ts";
import { replay } from "../record/replay.ts";
import type { CampaignTypes, Entrant, Ground, LabCampaign } from "./campaign.ts";
import type { Experiment, Settings } from "./experiment.ts";
import { LAB_CAMPAIGNS } from "./registry.ts";
import { drawFactions, fullRotation, rotated } from "./seating.ts";

type Setup = CampaignTypes["setup"];
type State = CampaignTypes["state"];

/** An experiment that has been read and checked, ready to play any of its games. */
export interface Trial {
  readonly campaign: LabCampaign;
  readonly settings: Settings;
  /** The map, options and pack that all its games share. */
  readonly setup: Omit<Setup, "players">;
  /** How each round of a game has opened so far, and last the state from which the bots play. */
  opening(game: number): State[];
}

const RULE_SETS = new Map([...LAB_CAMPAIGNS].map(([id, { rules }]) => [id, rules]));

/** Throws `Malformed`, or `Refused` for an action of a record that is to be played on. */
export function prepare(experiment: Experiment): Trial {
  const { seed, model, cap, bots, seating } = experiment;
  const settings = { seed, model, cap, bots, seating };
  if ("record" in experiment) return ofRecord(parseRecord(experiment.record, RULE_SETS), settings);
  const { rules } = read(z.object({ rules: z.enum([...LAB_CAMPAIGNS.keys()]) }), experiment);
  const campaign = known(LAB_CAMPAIGNS.get(rules), rules);
  const { least, most } = campaign.players;
  const { players } = read(z.object({ players: z.int().min(least).max(most) }), experiment);
  const ground = campaign.fresh(players, seededRandom(seed));
  const factions = Object.keys(ground.setup.pack.factions);
  return byLot(campaign, ground, { ...settings, seating: "by-lot" }, (random) =>
    drawFactions(factions, players, random).map((faction, seat) => ({ id: `p${seat + 1}`, faction })),
  );
}

function byLot(
  campaign: LabCampaign,
  ground: Ground,
  settings: Settings,
  drawEntrants: (random: Random) => Entrant[],
): Trial {
  const { setup } = ground;
  function opening(game: number): State[] {
    const random = seededRandom(`${settings.seed}/lots/${game}`);
    return [campaign.rules.start({ ...setup, players: campaign.drawStarts(ground, drawEntrants(random), random) })];
  }
  return { campaign, settings, setup, opening };
}

function ofRecord(record: GameRecord, settings: Settings): Trial {
  const campaign = known(LAB_CAMPAIGNS.get(record.rules.id), record.rules.id);
  const setup = record.setup as Setup;
  if (settings.seating === "by-lot") {
    const entrants = setup.players.map(({ start, ...entrant }) => entrant);
    const starts = setup.players.map(({ start }) => start);
    return byLot(campaign, { setup, starts }, settings, (random) => shuffled(entrants, random));
  }
  const first = campaign.rules.start(setup);
  if (settings.seating !== "rotated") {
    const story = settings.seating === "played-on" ? storyOf(record, first) : [first];
    return { campaign, settings, setup, opening: () => [...story] };
  }
  const atHome = new Set(setup.players.filter((player) => campaign.atHome(setup, player)));
  const turns = fullRotation(setup.players.length);
  function opening(game: number): State[] {
    const random = seededRandom(`${settings.seed}/rotation/${Math.floor(game / turns)}`);
    return [campaign.rules.start({ ...setup, players: rotated(setup.players, atHome, game % turns, random) })];
  }
  return { campaign, settings, setup, opening };
}

function storyOf(record: GameRecord, first: State): State[] {
  const story = [first];
  let state = first;
  for (const { game, fault } of replay(record, "")) {
    if (fault) throw fault;
    if (game.state.round > state.round) story.push(game.state as State);
    state = game.state as State;
  }
  return [...story, state];
}
