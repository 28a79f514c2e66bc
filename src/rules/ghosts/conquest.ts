import { phrase, refuse } from "../../engine/phrase.ts";
import type { PlayerId } from "../../engine/seat.ts";
import { line, sum, type Sum } from "../../engine/sum.ts";
import type { TerritoryId } from "../../maps/territory.ts";
import { battleFor, opponentOf } from "../campaign/battle.ts";
import { BATTLES, checkBattle } from "./battles.ts";
import { countOwned } from "./control.ts";
import type { Attempt, SectorBattle } from "./facts.ts";
import { hasFeature, neighboursOf } from "./land.ts";
import { checkTurn } from "./meeting.ts";
import type { SomeRules } from "./rulebook.ts";
import { gainedBy, inMeeting, meetingOf, mustKnow, ownerOf, sectorsOf, withGain, type State } from "./state.ts";
import type { Verdict } from "../campaign/rulebook.ts";

const FACES = [1, 2, 3, 4, 5, 6];
const THROWS = FACES.flatMap((first) => FACES.map((second) => first + second));

/** Each battle won gives one attempt, with two dice, on a sector of its loser's. */
export const conquests = {
  conquer: {
    check: (state, { player, battle, territory }) =>
      checkTurn(state, player) ??
      checkBattle(
        state,
        battle,
        (won) => checkAttempt(state, player, won) ?? checkTarget(state, player, won, territory),
      ),
    decide(soFar, action, dice) {
      const [{ player }, battle] = [action, battleFor(BATTLES, soFar.state, action)];
      const { chance, ...odds } = oddsNow(soFar.state, player, battle, action.territory);
      // The roll is the player's, so choosing another battle or target buys no fresh one.
      const faces = dice.roll("conquest", player, 2);
      const total = faces.reduce((all, face) => all + face, odds.modifiers.total);
      const attempt = { player, battle: battle.id, loser: opponentOf(battle, player), ...odds };
      soFar.note({ type: "conquest-attempted", ...attempt, faces, total, success: total >= odds.need });
    },
  },
  "conquest-attempted": {
    fold(state, { type, ...attempt }) {
      const { player, territory, success } = attempt;
      mustKnow(state, { sectors: [territory] });
      const tried = inMeeting(state, ({ attempts }) => ({ attempts: [...attempts, attempt] }));
      return success ? { ...tried, ...withGain(state, { territory, player, how: "conquered" }) } : tried;
    },
    tell({ player, loser, territory, need, total, faces, modifiers, success }) {
      const added = modifiers.lines.map(({ amount }) => `${amount < 0 ? "−" : "+"} ${Math.abs(amount)}`);
      const values = { player, loser, territory, need, total, roll: [faces.join(" + "), ...added].join(" ") };
      return [phrase(success ? "ghosts.fact.conquest-made" : "ghosts.fact.conquest-failed", values)];
    },
  },
} satisfies SomeRules;

export interface Odds {
  readonly territory: TerritoryId;
  readonly adjacent: boolean;
  /** What two dice and the modifiers must reach. */
  readonly need: number;
  readonly modifiers: Sum;
  /** How many of the 36 throws succeed. */
  readonly chance: number;
}

export function oddsOf(state: State, player: PlayerId, territory: TerritoryId, moral: boolean, earlier: number): Odds {
  const { land } = state;
  const { conquest } = land.pack;
  const adjacent =
    neighboursOf(land, territory).some((index) => state.owners[index] === player) ||
    (hasFeature(land, territory, "spaceport") && countOwned(state, player, "spaceport") > 0);
  const need = adjacent ? conquest.adjacent : conquest.distant;
  const modifiers = sum(
    moral && line("ghosts.line.moral", conquest.moral),
    ...conquest.cover.map(({ features, modifier }) => {
      const feature = features.find((each) => hasFeature(land, territory, each));
      return feature !== undefined && line("ghosts.line.cover", modifier, { feature });
    }),
    earlier > 0 && line("ghosts.line.earlier-attempts", conquest.earlierAttempt * earlier, { earlier }),
  );
  const chance = THROWS.filter((dice) => dice + modifiers.total >= need).length;
  return { territory, adjacent, need, modifiers, chance };
}

/** The odds of the player's next attempt. */
export function oddsNow(state: State, player: PlayerId, battle: SectorBattle, territory: TerritoryId): Odds {
  return oddsOf(state, player, territory, battle.moral, attemptsMade(state, player).length);
}

function attemptsMade(state: State, player: PlayerId): Attempt[] {
  return state.phase === "conquest" ? meetingOf(state).attempts.filter((each) => each.player === player) : [];
}

function checkAttempt(state: State, player: PlayerId, battle: SectorBattle): Verdict {
  if (battle.winner !== player) return refuse("not-won", { player });
  if (battle.attacker === player && battle.territory === null) return refuse("ceded-instead");
  if (battle.defender === player && !state.land.options.defenderConquers) return refuse("defender-conquers-not");
  return attemptsMade(state, player).some((each) => each.battle === battle.id) ? refuse("attempt-made") : undefined;
}

/** Why a sector cannot be taken from a player, whether ceded or conquered. */
export function checkPrize(state: State, loser: PlayerId, territory: TerritoryId): Verdict {
  if (!state.land.graph.indexOf.has(territory)) return refuse("no-such-territory", { id: territory });
  if (ownerOf(state, territory) !== loser) return refuse("not-own-sector", { player: loser, territory });
  const player = gainedBy(state, territory);
  return player === null ? undefined : refuse("already-gained", { player, territory });
}

function checkTarget(state: State, player: PlayerId, battle: SectorBattle, territory: TerritoryId): Verdict {
  const refusal = checkPrize(state, opponentOf(battle, player), territory);
  const attacked = battle.attacker === player ? battle.territory : null;
  if (refusal || territory === attacked) return refusal;
  if (attacked !== null && state.land.options.attackerConquers === "attacked" && gainedBy(state, attacked) === null) {
    return refuse("not-the-attacked", { territory: attacked });
  }
  return territory === state.land.hive ? refuse("hive-needs-assault") : undefined;
}

/** The battles that still give a player an attempt, each with its legal targets. */
export function attemptsLeft(state: State, player: PlayerId): { battle: SectorBattle; targets: TerritoryId[] }[] {
  return state.battles.flatMap((battle) => {
    if (checkAttempt(state, player, battle)) return [];
    const sectors = sectorsOf(state, opponentOf(battle, player));
    const targets = sectors.filter((territory) => !checkTarget(state, player, battle, territory));
    return targets.length > 0 ? [{ battle, targets }] : [];
  });
}

/** The first in conquest order who has something to try. Nobody who was skipped can come by a target later. */
export function nextToConquer(state: State): PlayerId | null {
  const { order, absent, passed } = meetingOf(state);
  const mayTry = (player: PlayerId) =>
    ![...absent, ...passed, ...state.out].includes(player) && attemptsLeft(state, player).length > 0;
  return order.find(({ player }) => mayTry(player))?.player ?? null;
}
