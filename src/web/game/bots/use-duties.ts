import { botOf } from "../../../club/bots-seated.ts";
import { fighterOf, opponentsIn } from "../../../engine/campaign.ts";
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
  return useMatches().flatMap((match) => {
    const mine = fighterOf(match, me);
    if (match.decided || mine?.garrison === undefined || !botOf(club, mine.garrison, position.round)) return [];
    const [place, opponent] = [
      narrator.label("battle", match.battle),
      narrator.players(opponentsIn(match, mine.player)),
    ];
    return [{ id: match.id, place, name: narrator.player(mine.garrison), opponent, points: mine.points }];
  });
}

/** They have a bot's battle to play, and wait for nothing else: no battle of their own, and no result. */
export function useOnlyVolunteering(): boolean {
  const [duties, waits] = [useDuties(), useMyWaits()];
  const isDuty = (subject: string) => duties.some(({ id }) => id === subject);
  return duties.length > 0 && waits.every(({ proposal, subjects }) => !proposal && subjects.some(isDuty));
}
