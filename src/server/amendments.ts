import { gameBefore, isSameOutcome, type Correction } from "../engine/amend.ts";
import type { AmendmentPreview } from "../api/answers.ts";
import type { Proposal } from "../club/club.ts";
import { positionOf, type Game, discloseAction, isUnshown, viewOf, type Change } from "../engine/game.ts";
import type { ClubGame } from "../club/game.ts";
import { lastJudged, loggedActionOf } from "../engine/history.ts";
import { NO_FRESH_DICE } from "../engine/judge-again.ts";
import type { ClubFact } from "../club/facts.ts";
import { known } from "../engine/known.ts";
import { Redo, type LoggedAction } from "../engine/log.ts";
import { effectsOf, rejudge } from "../engine/rejudge.ts";
import type { Position } from "../engine/rule-set.ts";
import { REFEREE, ORGANISER } from "../engine/seat.ts";
import type { TakeBack } from "../engine/take-back.ts";
import { upshotOf } from "../engine/upshot.ts";
import type { Work } from "../engine/work.ts";
import { listsOpened, unfairLocks } from "./lists/fair-play.ts";
import { closed, clubChange, hasLapsed } from "./moves.ts";
import type { OpenGame } from "./referee.ts";
import { serverDice } from "./seals.ts";

export function organisersPosition(game: Game): Position {
  return positionOf(game, ORGANISER);
}

/** What an amendment would do, as far as can be told without a fresh roll or a look at anything sealed. */
export function* previewing(game: ClubGame, asked: Correction): Work<AmendmentPreview> {
  const { log, target } = asked;
  const locksIn = unfairLocks(game, log);
  const judged = yield* rejudge(asked, NO_FRESH_DICE, locksIn);
  const { stop } = judged;
  const effects = yield* effectsOf(asked, judged);
  const others = <AcceptedAction extends LoggedAction>(deeds: readonly AcceptedAction[]) =>
    deeds.filter(({ seq }) => seq !== target.seq);
  const unjudged = stop ? others(asked.standing).filter(({ seq }) => seq >= stop.seq) : [];
  const falling = others(effects.flatMap(({ was, now }) => (now ? [] : [was])));
  const view = viewOf(game, REFEREE);
  const show = (deed: LoggedAction) => discloseAction(game, deed, ORGANISER);
  const summary = {
    version: game.version,
    effects: effects.map(({ was, now, ...rest }) => ({ was: show(was), now: now && show(now), ...rest })),
    needsRoll: stop?.at === "roll",
    hasSealed: stop?.at === "seal" || [...falling, ...unjudged].some(({ seq }) => isUnshown(game, seq)),
    mayFall: unjudged.length + (stop ? locksIn(judged.game, judged.standing).length : 0),
    undoesGames: [...falling, ...unjudged].some(({ action }) => game.rules.sender(view, action).agreeOn),
    before: organisersPosition(game),
  };
  if (!stop) return { ...summary, after: organisersPosition(judged.game) };
  const before = organisersPosition(yield* gameBefore(asked, asked.standing, target.seq + 1));
  if (stop.seq <= target.seq) return { ...summary, then: { before } };
  const after = organisersPosition(yield* gameBefore(asked, judged.standing, target.seq + 1));
  return { ...summary, then: { before, after } };
}

export function* amending(open: OpenGame, asked: Correction, reason: string): Work<Change> {
  const [{ game }, { log, target, undoes }] = [open, asked];
  const judged = yield* rejudge(asked, serverDice(open), unfairLocks(game, log));
  const effects = yield* effectsOf(asked, judged);
  const revised: LoggedAction[] = [];
  for (const { was, now } of effects) {
    // The target is named even if it is unchanged, since that is how a replacement is told from a drop.
    if (now && (was.seq === target.seq || !isSameOutcome(was, now))) revised.push(now);
    yield;
  }
  const fell = effects.flatMap(({ was, now }) => (now ? [] : [was.seq]));
  const returned = effects.flatMap(({ was, returns }) => (returns ? [was.seq] : []));
  const withdrawn = [...judged.withdrawn.keys()];
  const [before, after] = [viewOf(game, REFEREE), viewOf(judged.game, REFEREE)];
  const { entries } = lastJudged(log);
  const redo = [...judged.withdrawn].flatMap(([seq, { code }]) => {
    const { players } = game.rules.sender(after, known(entries.get(seq), seq).action);
    return players.map((player) => Redo.parse({ player, why: code }));
  });
  const upshot = upshotOf(game.rules, before, after);
  return clubChange(
    "amend",
    {
      type: "club/amended",
      was: loggedActionOf(target),
      reason,
      revised,
      fell,
      ...(returned.length > 0 && { returned }),
      ...(withdrawn.length > 0 && { withdrawn, redo }),
      ...(upshot && { upshot }),
      undoes,
    },
    ...proposalsAfter(game, judged.game, undoes),
    ...listsOpened(game, judged.game.state),
  );
}

export function takeBack(game: ClubGame, { target, replies, after }: TakeBack): Change {
  const fell = [target, ...replies].map(({ seq }) => seq);
  return clubChange(
    "take-back",
    { type: "club/amended", was: loggedActionOf(target), revised: [], fell },
    ...proposalsAfter(game, after),
  );
}

/** Cancels the proposals that no longer fit, and opens again those that a struck-out amendment cancelled. */
function proposalsAfter(game: ClubGame, after: Game, undoes?: number): ClubFact[] {
  const view = viewOf(after, REFEREE);
  const fits = (proposal: Proposal, round: number) =>
    round === after.state.round && !hasLapsed(game.rules, view, proposal);
  const kept = game.club.proposals.filter((proposal) => fits(proposal, game.state.round));
  const lapsed = game.club.proposals.filter((proposal) => !kept.includes(proposal));
  const isFree = ({ subjects }: Proposal) => !kept.some((each) => each.subjects.some((id) => subjects.includes(id)));
  const found = undoes === undefined ? undefined : game.found.get(undoes);
  const back = found?.cancelled.filter((proposal) => fits(proposal, found.round) && isFree(proposal)) ?? [];
  return [...lapsed.map((proposal) => closed(proposal, "cancelled")), ...back.flatMap(reopened)];
}

function reopened({ id: proposal, subjects, disputed, reason, disputedBy, ...rest }: Proposal): ClubFact[] {
  const proposed: ClubFact = { type: "club/proposed", proposal, ...rest, subjects: [...subjects] };
  const dispute: ClubFact = { type: "club/disputed", proposal, action: rest.action, reason, player: disputedBy };
  return disputed ? [proposed, dispute] : [proposed];
}
