import type { PlayerId } from "../../../engine/seat.ts";
import type { Action } from "../actions.ts";
import { legalSquares } from "../candidates.ts";
import { districtAt, indexOf } from "../city.ts";
import { guide, type Vogen } from "../guide.ts";
import { meets } from "../holding.ts";
import { bordersOwnPin } from "../reach.ts";
import { worth } from "../score.ts";
import { playerOf, squareAt, turnOf, type State } from "../state.ts";
import { sameTeam } from "../teams.ts";
import type { BattleModel } from "../../../bots/battle-model.ts";
import type { Bot } from "../../../bots/bot.ts";
import { best } from "../../../bots/routes.ts";
import { bestPin } from "./best-pin.ts";
import { A_SQUARE } from "./prospects.ts";

/** The share of a square's VP that one more fortification is expected to save, when a rival is beside it. */
const A_FORT = 0.06;

/** Heads for the richest run of squares that the rounds left allow, and would rather take them from the leader. */
export function vogenBot(model: BattleModel): Bot<Vogen> {
  return (view, player, random) => {
    if (view.phase === "battles") return guide.candidates(view, player).find(({ type }) => type === "lock-list");
    if (!turnOf(view).includes(player)) return undefined;
    const power = fireMissile(view, player) ?? toppleStatue(view, player);
    if (power) return power;
    const pin = bestPin(view, player, model, random);
    const fort = pin && pin.value >= 1 ? undefined : bestFort(view, player);
    if (fort && fort.value > (pin?.value ?? 0)) return { type: "fortify", player, territory: fort.territory };
    return pin ? { type: "place", player, territory: districtAt(view.city, pin.index).id } : { type: "pass", player };
  };
}

function rivalOn(view: State, player: PlayerId, index: number): PlayerId | undefined {
  const [pin] = squareAt(view, index).pins;
  return pin && !sameTeam(playerOf(view, pin.player), playerOf(view, player)) ? pin.player : undefined;
}

/** At a rival's richest fortified square, and best of all one that the bot could attack. */
function fireMissile(view: State, player: PlayerId): Action | undefined {
  const { city } = view;
  const targets = legalSquares(view, player, "missile").filter((id) => rivalOn(view, player, indexOf(city, id)));
  const territory = best(targets, (id) => {
    const index = indexOf(city, id);
    return (A_SQUARE + worth(city, index, playerOf(view, player))) * (bordersOwnPin(view, player, index) ? 3 : 1);
  });
  return territory === undefined ? undefined : { type: "missile", player, territory };
}

/** It falls only once, so the bot waits until somebody whom it would trouble is next door. */
function toppleStatue(view: State, player: PlayerId): Action | undefined {
  const action: Action = { type: "topple-statue", player };
  if (guide.check(view, action)) return undefined;
  const troubled = view.squares.some((_, index) => {
    const rival = rivalOn(view, player, index);
    return (
      rival !== undefined &&
      meets(view.city, playerOf(view, rival), view.city.pack.statue?.troubles) &&
      bordersOwnPin(view, player, index)
    );
  });
  return troubled ? action : undefined;
}

function bestFort(view: State, player: PlayerId): { territory: string; value: number } | undefined {
  const { city } = view;
  const forts = legalSquares(view, player, "fortify").map((territory) => {
    const index = indexOf(city, territory);
    const threatened = city.graph.neighbours[index]?.some((next) => rivalOn(view, player, next));
    const value = (A_SQUARE + worth(city, index, playerOf(view, player))) * A_FORT;
    return { territory, value: threatened ? value : value / 10 };
  });
  return best(forts, ({ value }) => value);
}
