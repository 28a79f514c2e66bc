import { answerersOf } from "../../club/bots-seated.ts";
import { fighterOf } from "../../engine/campaign.ts";
import type { Proposal } from "../../club/club.ts";
import { useSpeaker } from "../app/language.tsx";
import { useMatches } from "./club/use-matches.ts";
import { useGame, type LiveGame } from "./context.ts";
import type { Wait } from "./waits.ts";

export interface WaitOn extends Wait {
  /** The battles that it is about. */
  readonly subjects: readonly string[];
  readonly proposal?: string;
}

/** Each thing that the game waits for, in words. */
export function useWaits(): WaitOn[] {
  const { t } = useSpeaker();
  const { tasks, club, guide, narrator, position } = useGame();
  return [
    ...club.proposals.map((proposal) => {
      const { id, disputed, action, subjects } = proposal;
      const claim = narrator.say(guide.tellProposal(action));
      const players = disputed ? [] : answerersOf(club, proposal, position.round);
      return { players, what: [t(disputed ? "waiting.settle" : "waiting.confirm", { claim })], subjects, proposal: id };
    }),
    ...tasks.map((task) => ({
      players: task.players,
      what: [narrator.say(task)],
      subjects: task.subject === undefined ? [] : [task.subject],
    })),
  ];
}

/** What the viewer's own battles wait for. */
export function useMyWaits(): WaitOn[] {
  const { me } = useGame();
  const mine = useMatches().filter((match) => fighterOf(match, me));
  return useWaits().filter(({ subjects }) => mine.some(({ id }) => subjects.includes(id)));
}

export function isMineToAnswer(
  { club, position, me }: Pick<LiveGame, "club" | "position" | "me">,
  proposal: Proposal,
): boolean {
  return !proposal.disputed && answerersOf(club, proposal, position.round).some((player) => player === me);
}

/** The proposals that this viewer has to answer. Disputes come first for the organiser, who may answer any. */
export function useToAnswer(): Proposal[] {
  const game = useGame();
  return game.club.proposals
    .filter((proposal) => game.isOrganiser || isMineToAnswer(game, proposal))
    .sort((one, other) => Number(other.disputed) - Number(one.disputed));
}
