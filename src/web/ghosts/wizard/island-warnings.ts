import { phrase } from "../../../engine/phrase.ts";
import { type Graph, stepsFrom } from "../../../maps/graph.ts";
import { middleOf, spreadStarts } from "../../../maps/spread.ts";
import { FACILITIES, type Feature, FEATURES } from "../../../rules/ghosts/features.ts";
import type { Pack } from "../../../rules/ghosts/pack.ts";
import { supply } from "../../../rules/ghosts/supply.ts";
import type { Draft, Plot } from "../../editor/draft/draft.ts";
import { about, type Warning } from "../../editor/draft/warnings.ts";
import { changedAt, type Game, indexesOf } from "../../editor/campaign.ts";

/** Starts may differ by this many steps to the hive before it counts as unfair. */
const EVEN_WITHIN = 1;

const isFeature = (id: string): id is Feature => FEATURES.includes(id as Feature);

export const featuresOf = ({ features = [] }: Plot): Feature[] => features.filter(isFeature);
export const isHive = (plot: Plot): boolean => featuresOf(plot).includes("hive-city");

export function withFeature({ features: had = [] }: Plot, feature: Feature, on: boolean): Partial<Plot> {
  const features = [...had.filter((each) => each !== feature), ...(on ? [feature] : [])];
  return { features: features.length > 0 ? features : undefined };
}

/** Those that are marked, and as many more as the players need. */
export function startsOf(draft: Draft, graph: Graph, players: number): number[] {
  const [hub = middleOf(graph)] = indexesOf(draft, isHive);
  return spreadStarts(graph, players, { taken: indexesOf(draft, (plot) => plot.start && !isHive(plot)), hub });
}

export function warnOfIsland(draft: Draft, graph: Graph, { pack, players, text }: Game<Pack>): Warning[] {
  const plotsAt = (indexes: readonly number[]) => indexes.flatMap((index) => draft.territories[index] ?? []);
  const place = (apply: () => Draft) => ({ kind: "place", apply }) as const;
  const removing = (indexes: readonly number[], change: (plot: Plot) => Partial<Plot>): Partial<Warning> => ({
    blocks: true,
    fix: { kind: "remove", apply: () => changedAt(draft, indexes, change) },
  });
  const hive = text(pack.features["hive-city"].name);
  const hives = indexesOf(draft, isHive);
  const starts = indexesOf(draft, (plot) => plot.start && !isHive(plot));
  const onHive = indexesOf(draft, (plot) => plot.start && isHive(plot));
  const strange = indexesOf(draft, ({ features = [] }) => !features.every(isFeature));
  const unknown = new Set(plotsAt(strange).flatMap(({ features = [] }) => features.filter((id) => !isFeature(id))));
  const names = [...unknown].slice(0, 5).join(", ");
  const adjoining = starts.filter((start) => graph.neighbours[start]?.some((other) => starts.includes(other)));

  const warnings = [
    ...about(
      plotsAt(strange),
      phrase("editor.warning.unknown-feature", { names }),
      removing(strange, (plot) => ({ features: featuresOf(plot) })),
    ),
    ...about(
      plotsAt(hives.length > 1 ? hives : []),
      phrase("editor.warning.twice", { name: hive }),
      removing(hives.slice(1), (plot) => withFeature(plot, "hive-city", false)),
    ),
    ...about(
      plotsAt(onHive),
      phrase("editor.warning.start-in-hive", { hive }),
      removing(onHive, () => ({ start: undefined })),
    ),
    ...about(plotsAt(adjoining), phrase("editor.warning.starts-adjoin")),
  ];

  const [hub] = hives;
  if (hub === undefined) {
    const fix = place(() =>
      changedAt(draft, [middleOf(graph, starts)], (plot) => withFeature(plot, "hive-city", true)),
    );
    warnings.push({ words: phrase("editor.warning.no-hive", { hive }), blocks: true, fix });
  } else {
    const fromHive = stepsFrom(graph, hub);
    const steps = starts.flatMap((start) => fromHive[start] ?? []).filter(Number.isFinite);
    const [least, most] = [Math.min(...steps), Math.max(...steps)];
    const uneven =
      most - least > EVEN_WITHIN ? starts.filter((start) => [least, most].includes(fromHive[start] ?? 0)) : [];
    warnings.push(...about(plotsAt(uneven), phrase("editor.warning.uneven", { hive, least, most })));
  }
  if (starts.length < players) {
    const fix = place(() => changedAt(draft, startsOf(draft, graph, players), () => ({ start: true })));
    warnings.push({ words: phrase("editor.warning.few-starts", { count: starts.length, players }), fix });
  }
  const lacking = FACILITIES.filter(
    (facility) => !draft.territories.some((plot) => featuresOf(plot).includes(facility)),
  );
  if (lacking.length > 0) {
    const words = phrase("editor.warning.no-facility", {
      names: lacking.map((facility) => text(pack.features[facility].name)).join(", "),
    });
    const empty = indexesOf(draft, (plot) => !plot.start && featuresOf(plot).length === 0);
    const spokenFor = Math.max(0, players - starts.length) + Number(hub === undefined);
    const fix = empty.length > spokenFor ? place(() => supplied(draft, graph, players, lacking)) : undefined;
    warnings.push({ words, fix });
  }
  return warnings;
}

function supplied(draft: Draft, graph: Graph, players: number, facilities: readonly Feature[]): Draft {
  const starts = startsOf(draft, graph, players);
  const [hub = middleOf(graph)] = indexesOf(draft, isHive);
  const empty = indexesOf(draft, (plot) => featuresOf(plot).length === 0);
  const free = empty.filter((index) => index !== hub && !starts.includes(index));
  return [...supply(graph, starts, free, facilities)].reduce(
    (next, [site, facility]) => changedAt(next, [site], (plot) => withFeature(plot, facility, true)),
    draft,
  );
}
