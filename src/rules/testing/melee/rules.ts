import { phrase, refuse } from "../../../engine/phrase.ts";
import { battleFor, changeBattle, checkOpenBattle, lineUpOf, playersOf } from "../../campaign/battle.ts";
import { listRules } from "../../campaign/lists.ts";
import { peopleRules } from "../../campaign/people.ts";
import { autoBattleDice, checkAllDecided, checkResult, withResult } from "../../campaign/results.ts";
import { checkSeated, playersIn } from "../../campaign/roster.ts";
import { makeRulebook, toldAs } from "../../campaign/rulebook.ts";
import { markOf } from "../../campaign/unplayed.ts";

// Each round everyone boasts, and then all meet in the pit, where the two who boasted least fight as one side.
// Each winner gains 1 glory, and there is a feast. It has no map, and none of the shipped campaigns' phases.

export const ROUNDS = 3;
export const MOST_PLAYERS = 8;

const during = (state, phase) => (state.phase === phase ? undefined : refuse("not-now"));

export const BATTLES = {
  packOf: (state) => state.pack,
  all: (state) => state.battles,
  change: (state, id, change) => ({ battles: changeBattle(state.battles, id, change) }),
  checkTime: (state) => during(state, "brawl"),
  placeOf: ({ id }) => ({ battle: id }),
  titleOf: ({ battle }) => battle,
};

export const toBoast = (state) =>
  state.phase === "boasts" ? playersIn(state).filter((player) => !Object.hasOwn(state.boasts, player)) : [];

const boasting = {
  boast: {
    check: (state, { player }) =>
      checkSeated(state, player) ?? (toBoast(state).includes(player) ? undefined : refuse("not-now")),
    decide: (soFar, action) => soFar.note({ ...action, type: "boasted" }),
  },
  boasted: {
    fold: ({ boasts }, { player, size }) => ({ boasts: { ...boasts, [player]: size } }),
    tell: toldAs("melee.boasted"),
  },
  "pit-opened": {
    fold(_state, { lineUp }) {
      const army = (side) => ({ points: 1000 / side.length, lines: [], locked: false });
      const sides = Object.fromEntries(lineUp.flatMap((side) => side.map((player) => [player, army(side)])));
      const pit = { id: "pit", lineUp, sides, mission: null, deployment: null, decided: false, winner: null };
      return { phase: "brawl", battles: [pit] };
    },
  },
};

function openPit(soFar) {
  const { state } = soFar;
  if (state.phase !== "boasts" || toBoast(state).length > 0) return;
  const humblest = playersIn(state).toSorted((one, other) => state.boasts[one] - state.boasts[other]);
  soFar.note({ type: "pit-opened", lineUp: [humblest.slice(0, 2), ...humblest.slice(2).map((player) => [player])] });
}

function decided(soFar, action, winnerOf) {
  const battle = battleFor(BATTLES, soFar.state, action);
  const result = { battle: battle.id, lineUp: lineUpOf(battle), winner: winnerOf(battle), ...markOf(action) };
  soFar.note({ type: "brawl-won", ...result });
}

const results = {
  report: {
    check: (state, action) => checkOpenBattle(BATTLES, state, action, (battle) => checkResult(battle, action)),
    decide: (soFar, action) => decided(soFar, action, () => action.winner),
    claim: ({ winner }) => phrase("melee.won", { winner }),
  },
  "roll-off": {
    check: (state, action) => checkOpenBattle(BATTLES, state, action),
    decide: (soFar, action, dice) =>
      decided(soFar, action, (battle) => {
        const throws = playersOf(battle).map((player) => [player, ...autoBattleDice(battle, player, dice)]);
        return throws.sort((one, other) => other[1] + other[2] - one[1] - one[2])[0][0];
      }),
  },
  "brawl-won": {
    fold(state, fact) {
      const winners = fact.lineUp.find((side) => side.includes(fact.winner));
      const glory = { ...state.glory, ...Object.fromEntries(winners.map((id) => [id, state.glory[id] + 1])) };
      return { ...BATTLES.change(state, fact.battle, (pit) => withResult(state, pit, fact)), glory, phase: "feast" };
    },
    tell: ({ battle, winner }) => [phrase("melee.won", { battle, winner })],
  },
};

const feasting = {
  "end-round": {
    check: (state) => during(state, "feast") ?? checkAllDecided(state.battles),
    decide(soFar, { final }) {
      const { round, glory } = soFar.state;
      const winners = Object.keys(glory).filter((id) => glory[id] === Math.max(...Object.values(glory)));
      soFar.note(final || round === ROUNDS ? { type: "crowned", winners } : { type: "feast-ended" });
    },
  },
  "feast-ended": { fold: ({ round }) => ({ round: round + 1, phase: "boasts", boasts: {}, battles: [] }) },
  crowned: { fold: (_state, { winners }) => ({ phase: "over", winners }) },
};

export const rulebook = makeRulebook(
  { ...boasting, ...listRules(BATTLES), ...results, ...feasting, ...peopleRules({}) },
  { afterwards: openPit },
);
