import type { Random } from "../../../engine/random.ts";
import type { Entrant } from "./entrants.ts";

export interface Seated extends Entrant {
  readonly start?: string;
  /** The organiser chose the start, so only they draw it again. */
  readonly byHand?: boolean;
}

/** For when the map or the rules change, and the lots no longer fit. */
export function withoutLots(seated: readonly Seated[]): Seated[] {
  return seated.map((player) => (player.byHand ? player : { ...player, start: undefined }));
}

/**
 * The players as they are now, in the order and with the starts that they had. A newcomer's place is drawn by lot.
 * Who starts where by lot depends on how many play and on their factions, so a change in those takes such a start back.
 */
export function reseated(seated: readonly Seated[], players: readonly Entrant[], random: Random): Seated[] {
  const order: Seated[] = (seated.length === players.length ? seated : withoutLots(seated)).flatMap((was) => {
    const player = players.find(({ key }) => key === was.key);
    if (!player) return [];
    return {
      ...player,
      byHand: was.byHand,
      start: was.byHand || was.faction === player.faction ? was.start : undefined,
    };
  });
  for (const player of players) {
    if (order.some(({ key }) => key === player.key)) continue;
    order.splice(random(order.length + 1), 0, player);
  }
  return order;
}

/** Takes back each start that is not among `starts`. */
export function onlyOn(starts: readonly string[], seated: readonly Seated[]): Seated[] {
  return seated.map((player) =>
    starts.some((start) => start === player.start) ? player : { ...player, start: undefined, byHand: false },
  );
}
