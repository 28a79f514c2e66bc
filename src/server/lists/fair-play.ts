import type { ArmySide } from "../../engine/campaign.ts";
import type { ClubGame } from "../../club/game.ts";
import type { Game } from "../../engine/game.ts";
import type { ClubFact } from "../../club/facts.ts";
import type { Entry } from "../../engine/log.ts";
import type { UnfairLocks } from "../../engine/rejudge.ts";
import type { PlayerId } from "../../engine/seat.ts";
import { handedIn, isAllLocked, armiesIn } from "./handed.ts";

// Nobody writes a list against one that they have read.

/** Notes each battle whose lists a change opens, so that they never count as sealed again. */
export function listsOpened(game: ClubGame, state: Game["state"]): ClubFact[] {
  if (!game.club.hasLists) return [];
  const openIn = (then: Game) => {
    const { sides } = armiesIn(then);
    return new Set(sides.filter((side) => isAllLocked(sides, side)).map(({ match }) => match));
  };
  const already = openIn(game);
  const opened = state.round === game.state.round ? [...openIn({ ...game, state })] : [];
  return opened.filter((match) => !already.has(match)).map((match) => ({ type: "club/lists-opened", match }));
}

/** A lock goes if its list was shown to an opponent who is free to write again, or is not the list that it locked. */
export function unfairLocks(present: ClubGame, log: readonly Entry[]): UnfairLocks {
  if (!present.club.hasLists) return () => [];
  const openNow = handedIn(present, log).filter(({ opened }) => opened);
  return (game, standing) => {
    const { sides } = armiesIn(game);
    return handedIn(game, log).flatMap(({ id, side, handedAt, openedAt }) => {
      const lock =
        side.locked &&
        !side.decided &&
        standing.findLast(({ facts }) => facts.some((fact) => game.rules.campaign?.locksList(fact, side)));
      if (!lock) return [];
      const wasShown = openedAt === undefined ? openNow.some((list) => list.id === id) : openedAt >= lock.seq;
      return handedAt > lock.seq || (wasShown && !isAllLocked(sides, side)) ? [lock.seq] : [];
    });
  };
}

/** The sides of a player that a take-back would unlock after all lists were opened. */
export function unlockedByTakeBack(game: ClubGame, before: Game, player: PlayerId): ArmySide[] {
  if (!game.club.hasLists) return [];
  const { sides } = armiesIn(game);
  return armiesIn(before).sides.filter((side) => side.commander === player && !side.locked && isAllLocked(sides, side));
}
