import { own } from "../../../engine/known.ts";
import { phrase } from "../../../engine/phrase.ts";
import { seededRandom } from "../../../engine/random.ts";
import type { Graph } from "../../../maps/graph.ts";
import { regionsOf, spreadStarts } from "../../../maps/spread.ts";
import { furnish } from "../../../rules/vogen/furnish.ts";
import type { Pack } from "../../../rules/vogen/pack.ts";
import type { Draft, Plot } from "../../editor/draft/draft.ts";
import { about, type Warning } from "../../editor/draft/warnings.ts";
import { changedAt, type Game, indexesOf } from "../../editor/campaign.ts";

export function warnOfCity(draft: Draft, graph: Graph, { pack, players, text }: Game<Pack>): Warning[] {
  const { territories } = draft;
  const locationOf = ({ location = "" }: Plot) => own(pack.locations, location);
  const isOpen = (plot: Plot) => !locationOf(plot)?.start;
  const without = (plots: readonly Plot[]): Partial<Warning> => ({
    blocks: true,
    fix: {
      kind: "remove",
      apply: () =>
        changedAt(
          draft,
          indexesOf(draft, (plot) => plots.includes(plot)),
          () => ({ location: undefined }),
        ),
    },
  });
  const warnings: Warning[] = [];

  const strange = territories.filter((plot) => plot.location !== undefined && !locationOf(plot));
  const names = [...new Set(strange.map(({ location }) => location))].slice(0, 5).join(", ");
  warnings.push(...about(strange, phrase("editor.warning.unknown-location", { names }), without(strange)));

  for (const [id, { name, several }] of Object.entries(pack.locations)) {
    const plots = territories.filter(({ location }) => location === id);
    if (several || plots.length < 2) continue;
    warnings.push(...about(plots, phrase("editor.warning.twice", { name: text(name) }), without(plots.slice(1))));
  }

  const open = territories.filter(isOpen);
  const roads = indexesOf(draft, (plot) => plot.road && isOpen(plot));
  if (open.length < players) {
    const words = phrase("editor.warning.no-starts", { count: open.length, players });
    warnings.push({ words, plots: territories.filter((plot) => !isOpen(plot)), blocks: true });
  } else if (players <= pack.roadStartsUpTo && roads.length < players) {
    const allowed = new Set(indexesOf(draft, isOpen));
    const apply = () => {
      const more = spreadStarts(graph, players, { taken: roads, allowed: (index) => allowed.has(index) });
      return changedAt(draft, more, () => ({ road: true }));
    };
    warnings.push({
      words: phrase("editor.warning.few-roads", { count: roads.length, players }),
      fix: { kind: "place", apply },
    });
  }

  if (Object.keys(pack.locations).length > 0 && territories.every(({ location }) => location === undefined)) {
    const apply = () => withLocations(draft, pack, players);
    const hasRoom = territories.length > players && regionsOf(graph)[0]?.some((index) => !territories[index]?.road);
    warnings.push({
      words: phrase("editor.warning.no-locations"),
      fix: hasRoom ? { kind: "place", apply } : undefined,
    });
  }
  return warnings;
}

/** Where a wizard would put them. */
function withLocations(draft: Draft, pack: Pack, players: number): Draft {
  const { territories } = draft;
  const bare = territories.map(({ id, neighbours, road }) => ({ id, neighbours: [...neighbours], road }));
  const { map } = furnish({ territories: bare }, { pack, players, starts: [] }, seededRandom(territories.length));
  return {
    ...draft,
    territories: territories.map((plot, at) => ({ ...plot, location: map.territories[at]?.location })),
  };
}
