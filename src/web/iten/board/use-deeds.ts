import { isClubFact } from "../../../club/club.ts";
import type { Fact } from "../../../rules/iten/facts.ts";
import { useLog } from "../../game/log/use-log.ts";

/** The same as the Latest card's, so that one request serves both. */
const RECENT = 3;

/**
 * The facts of each of the last few actions, newest first. They are `behind` while the latest are on their way.
 * The newest is a `reply` if a bot made it straight after a person's.
 */
export function useRecentDeeds(): { deeds: Fact[][]; reply: boolean; behind: boolean } {
  const { data: log = [], isPending, isPlaceholderData } = useLog(RECENT);
  const played = log.filter(({ facts }) => !facts.every(isClubFact));
  const [last, before] = played.map(({ actor }) => actor.role === "bot");
  return {
    deeds: played.map(({ facts }) => facts.filter((fact) => !isClubFact(fact)) as Fact[]),
    reply: last === true && before === false,
    behind: isPending || isPlaceholderData,
  };
}
