import { botOf } from "../../../club/bots-seated.ts";
import { useMyWaits } from "../use-waits.ts";
import { useMatches } from "../club/use-matches.ts";
import { useGame } from "../context.ts";

export interface Duty {
  /** The match's. */
  readonly id: string;
  readonly place: string;
  /** Whose army it is. */
  readonly name: string;
  readonly opponent: string;
  readonly points: number;
}

/** The battles in which this player is a bot's volunteer. The rules give them no task for these. */
export function useDuties(): Duty[] {
  const { club, position, narrator, me } = useGame();
  return useMatches().flatMap(({ id, battle, decided, sides: [one, other] }) => {
    const [{ player, garrison, points }, theirs] = one.player === me ? [one, other] : [other, one];
    if (decided || player !== me || garrison === undefined || !botOf(club, garrison, position.round)) return [];
    const place = narrator.label("battle", battle);
    return [{ id, place, name: narrator.player(garrison), opponent: narrator.player(theirs.player), points }];
  });
}

/** They have a bot's battle to play, and wait for nothing else: no battle of their own, and no result. */
export function useOnlyVolunteering(): boolean {
  const [duties, waits] = [useDuties(), useMyWaits()];
  const isDuty = (subject: string) => duties.some(({ id }) => id === subject);
  return duties.length > 0 && waits.every(({ proposal, subjects }) => !proposal && subjects.some(isDuty));
}
