import { rollOne, type Dice } from "../../engine/dice.ts";
import { phrase, refuse } from "../../engine/phrase.ts";
import type { PlayerId } from "../../engine/seat.ts";
import { checkAllDecided } from "../campaign/results.ts";
import { checkSeated, playersIn } from "../campaign/roster.ts";
import { checkBattlesOpen } from "../campaign/rounds.ts";
import { toldAs, type Verdict } from "../campaign/rulebook.ts";
import { controlOf, countOwned, tierOf } from "./control.ts";
import type { FactOf, Tie } from "./facts.ts";
import type { SomeRules } from "./rulebook.ts";
import { inMeeting, meetingOf, mustKnow, type State } from "./state.ts";

/** Once the battles are settled the club meets, and the winners take turns to conquer, the largest realm first. */
export const meeting = {
  "close-battles": {
    check: (state, { absent = [] }) =>
      checkBattlesOpen(state) ?? absent.map((id) => checkSeated(state, id)).find(Boolean) ?? checkSettled(state),
    decide(soFar, action, dice) {
      const absent = playersIn(soFar.state).filter((player) => action.absent?.includes(player));
      soFar.note({ type: "meeting-opened", absent, ...conquestOrder(soFar.state, dice) });
    },
  },
  "meeting-opened": {
    fold(state, { absent, order, ties }) {
      mustKnow(state, { players: [...absent, ...order.map(({ player }) => player)] });
      const blank = { turn: null, attempts: [], passed: [], handovers: [], out: [] };
      return { phase: "conquest", meeting: { absent, order, ties, round: state.round, ...blank } };
    },
    tell: ({ absent, order, ties }) => [
      phrase("ghosts.fact.meeting-opened", { absent: absent.length }),
      ...absent.map((player) => phrase("ghosts.fact.absent", { player })),
      ...ties.flat().map((roll) => phrase("ghosts.fact.tie", { ...roll, total: roll.face + roll.tier })),
      phrase("ghosts.fact.order", { order: order.map(({ player }) => player).join(" ") }),
    ],
  },
  "turn-given": { fold: (state, { player }) => inMeeting(state, () => ({ turn: player })) },

  pass: {
    check: (state, { player }) => checkTurn(state, player),
    decide: (soFar, { player }) => soFar.note({ type: "passed", player }),
  },
  passed: {
    fold: (state, { player }) => inMeeting(state, ({ passed }) => ({ passed: [...passed, player] })),
    tell: toldAs("ghosts.fact.passed"),
  },
} satisfies SomeRules;

export function checkSettled({ battles }: State): Verdict {
  const [offered, owing] = [battles.find(({ offer }) => offer), battles.find(({ owed }) => owed)];
  return (
    checkAllDecided(battles) ??
    (offered && refuse("offer-open", { player: offered.defender })) ??
    (owing && refuse("sector-owed", { player: owing.defender }))
  );
}

/** The turn is nobody's once all have had theirs. */
export function checkTurn(state: State, player: PlayerId | null): Verdict {
  if (state.phase !== "conquest") return refuse("meeting-not-open");
  const { turn } = meetingOf(state);
  if (turn === player) return undefined;
  return turn === null ? refuse("conquests-over") : refuse("not-your-turn", { player: turn });
}

interface Contender {
  readonly player: PlayerId;
  readonly tier: number;
}

function conquestOrder(state: State, dice: Dice): Pick<FactOf<"meeting-opened">, "order" | "ties"> {
  const ties: Tie[] = [];
  function rollOff(level: readonly Contender[]): PlayerId[] {
    if (level.length === 1) return level.map(({ player }) => player);
    const tie = level.map(({ player, tier }) => ({ player, tier, face: rollOne(dice, "conquest-order", player) }));
    ties.push(tie);
    return fromTheTop(tie, ({ face, tier }) => face + tier).flatMap(rollOff);
  }
  const order = fromTheTop(playersIn(state), (player) => countOwned(state, player))
    .flatMap((group) => rollOff(withTiers(state, group)))
    .map((player) => ({ player, sectors: countOwned(state, player) }));
  return { order, ties };
}

function withTiers(state: State, group: readonly PlayerId[]): Contender[] {
  const power = (player: PlayerId) => controlOf(state, player, "power-station").points;
  return group.map((player) => {
    const best = Math.max(0, ...group.filter((other) => other !== player).map(power));
    return { player, tier: tierOf(state, power(player), best) };
  });
}

/** Groups of equal score, the highest first, each in the order given. */
function fromTheTop<Item>(items: readonly Item[], score: (item: Item) => number): Item[][] {
  const scores = items.map(score);
  const levels = [...new Set(scores)].sort((a, b) => b - a);
  return levels.map((level) => items.filter((_, index) => scores[index] === level));
}
