import { known } from "../src/engine/known.ts";
import { seededRandom } from "../src/engine/random.ts";
import { RECORD_FORMAT } from "../src/engine/rule-set.ts";
import { stepsFrom, makeGraph } from "../src/maps/graph.ts";
import { DEFAULT_SETTINGS, type Settings, type Subject } from "../src/lab/experiment.ts";
import { playGames } from "../src/lab/games.ts";
import { reportOf, TOLERANCE, type Report, type Share } from "../src/lab/report.ts";
import { prepare } from "../src/lab/trial.ts";
import type { Feature } from "../src/rules/ghosts/features.ts";
import { generateMap } from "../src/rules/ghosts/generator/generate.ts";
import { shippedCity } from "../src/rules/vogen/shipped-city.ts";
import type { Figure } from "./measure.ts";

const GAMES = { fairness: 5000, worth: 2000 };
/** The city and the generator were tuned on none of these. A seed also draws the Ghosts map. */
const SEEDS = [1001, 1002, 1003] as const;

function simulate(games: number, subject: Subject, settings: Partial<Settings> = {}): Report {
  const trial = prepare({ ...subject, ...DEFAULT_SETTINGS, seed: SEEDS[0], ...settings });
  return reportOf(trial, playGames(trial, 0, games));
}

function figure(name: string, { winShare, low, high }: Share): Figure {
  return {
    name: `${name} (${(100 * low).toFixed(1)} to ${(100 * high).toFixed(1)})`,
    value: 100 * winShare,
    unit: "%",
  };
}

/** The weakest and the strongest of some starts, each against a quarter either side of an even share. */
function extremes(name: string, starts: Report["starts"], players: number): Figure[] {
  const sorted = starts.toSorted((one, other) => one.winShare - other.winShare);
  const [least, most] = [(100 * (1 - TOLERANCE)) / players, (100 * (1 + TOLERANCE)) / players];
  return [known(sorted[0], "start"), known(sorted.at(-1), "start")].map((start, strongest) => ({
    ...figure(`${name}, ${strongest ? "strongest" : "weakest"} start, ${start.territory}`, start),
    least,
    most,
  }));
}

export function fairnessFigures(): Figure[] {
  const { starts } = simulate(GAMES.fairness, { rules: "vogen", players: 5 });
  const isHq = ({ territory }: { territory: string }) => territory === "cadian-hq";
  const roads = starts.filter((start) => !isHq(start));
  const ghosts = [4, 6, 10].flatMap((players) =>
    SEEDS.flatMap((seed) =>
      extremes(
        `ghosts, ${players} players, map ${seed}`,
        simulate(GAMES.fairness, { rules: "ghosts", players }, { seed }).starts,
        players,
      ),
    ),
  );
  return [
    ...extremes("vogen, 5 players", roads, 5),
    figure("vogen, 5 players, the Cadian HQ", known(starts.find(isHq), "cadian-hq")),
    ...ghosts,
  ];
}

/** What the rules' parts are worth, where that takes a changed record and not only `warroom simulate`'s flags. */
export function worthFigures(): Figure[] {
  const features = ["spaceport", "power-station", "manufactorum", "command-bastion"] as const;
  return [...features.map(withoutIts), ...rotatingSeats()];
}

/** One of six starts loses the building of its own. All are Tau, to whom every facility counts alike. */
function withoutIts(feature: Feature): Figure {
  const { map, starts } = generateMap(6, seededRandom(SEEDS[0]));
  const graph = makeGraph(map.territories);
  const poor = known(starts[0], "start");
  const steps = stepsFrom(graph, known(graph.indexOf.get(poor), poor));
  const territories = map.territories.map((sector, index) =>
    sector.features?.includes(feature) && known(steps[index], index) <= 2 ? { ...sector, features: [] } : sector,
  );
  const players = starts.map((start) => ({ id: start, faction: "tau-empire", start }));
  const report = simulate(GAMES.worth, {
    record: { format: RECORD_FORMAT, rules: "ghosts", map: { territories }, players },
  });
  const share = report.starts.find(({ territory }) => territory === poor);
  return figure(`ghosts, 6 players, a start with no ${feature}`, known(share, poor));
}

function rotatingSeats(): Figure[] {
  const map = shippedCity();
  const roads = map.territories.filter(({ road }) => road).slice(0, 5);
  const players = roads.map(({ id }) => ({ id, faction: "orks", start: id }));
  return ["fixed", "rotating"].flatMap((turnOrder) => {
    const record = { format: RECORD_FORMAT, rules: "vogen", options: { turnOrder }, map, players };
    const { seats } = simulate(GAMES.worth, { record }, { seating: "by-lot" });
    return seats.map((share) => figure(`vogen, 5 players, ${turnOrder} order, seat ${share.seat}`, share));
  });
}
