import { keepPreviousData, useQuery, type UseQueryResult } from "@tanstack/react-query";
import type { ShownList } from "../../../armies/shown.ts";
import { phrase, type Phrase } from "../../../engine/phrase.ts";
import type { PlayerId } from "../../../engine/seat.ts";
import { call } from "../../app/api.ts";
import { useGame } from "../../game/context.ts";

interface Lists {
  readonly round: number;
  readonly lists: readonly ShownList[];
}

/** Asked afresh at each change, since a lock opens a list and a bonus changes its verdict. */
export function useLists(): UseQueryResult<Lists> {
  const { id, token, version } = useGame();
  return useQuery<Lists>({
    queryKey: ["lists", id, token, version],
    queryFn: () => call(`/games/${id}/lists`, { token }),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
}

export function useList(match: string, player: PlayerId): ShownList | undefined {
  const { round } = useGame().position;
  const { data } = useLists();
  return data?.round === round ? data.lists.find((each) => each.match === match && each.player === player) : undefined;
}

/** How many problems fit in a question. The briefing has them all. */
const NAMED = 3;

/** What someone should know of a list before they lock it. */
export function lockWarning(list: Pick<ShownList, "state" | "content" | "accepted"> | undefined): Phrase[] {
  if (!list || list.state === "missing") return [phrase("lists.lock.none")];
  if (!list.content || list.accepted) return [];
  const problems = list.content.problems.length;
  const named = list.content.problems
    .slice(0, NAMED)
    .map(({ code, values }) => ({ code: `lists.problem.${code}`, values }));
  const questions = list.content.unchecked.filter(({ answer }) => answer === undefined).length;
  return [
    ...(problems > 0 ? [phrase("lists.lock.problems", { count: problems }), ...named] : []),
    ...(questions > 0 ? [phrase("lists.lock.questions", { count: questions })] : []),
  ];
}
