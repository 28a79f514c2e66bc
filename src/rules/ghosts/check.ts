import { own } from "../../engine/known.ts";
import { refuse, type Refusal } from "../../engine/phrase.ts";
import type { PlayerId } from "../../engine/seat.ts";
import { checkLock, checkOpenBattle, checkResult, fightsIn, findBattle, sideOf } from "../campaign/battle.ts";
import { checkPeople } from "../campaign/check-people.ts";
import { isOrganisers } from "../campaign/roster.ts";
import type { Action, ActionOf } from "./actions.ts";
import { checkOverrule, groundOf } from "./check-people.ts";
import { checkAttempt, checkPrize, checkTarget } from "./conquest.ts";
import type { Plan, SectorBattle } from "./facts.ts";
import { checkPlan } from "./march.ts";
import { meetingOf, type State } from "./state.ts";

type Verdict = Refusal | undefined;
type AtTheTable = ActionOf<"lock-list" | "roll-bastion" | "grant-rule" | "report" | "auto-battle">;

export function check(state: State, action: Action): Verdict {
  if (state.phase === "over") return refuse("game-over");
  if (action.type === "overrule") return checkOverrule(state, action);
  if (isOrganisers(action)) return checkPeople(state, groundOf(state), action);
  const stranger = "player" in action ? checkKnown(state, [action.player]) : undefined;
  if (stranger) return stranger;
  switch (action.type) {
    case "plan":
      if (state.phase !== "orders") return refuse("orders-closed");
      if (state.out.includes(action.player)) return refuse("player-out", { player: action.player });
      return action.sealed ? undefined : checkPlan(state, planIn(action));
    case "close-orders":
      return state.phase === "orders" ? undefined : refuse("orders-closed");
    case "conquer":
    case "pass":
    case "end-round":
      return state.phase === "conquest" ? checkInMeeting(state, action) : refuse("meeting-not-open");
    default:
      return state.phase === "battles" ? checkInBattles(state, action) : refuse("battles-not-open");
  }
}

function planIn({ player, from, steps, reserve = 0 }: Omit<Plan, "reserve"> & { reserve?: number }): Plan {
  return { player, from, steps, reserve };
}

function checkKnown(state: State, players: readonly PlayerId[]): Verdict {
  const id = players.find((player) => !state.players.some((seat) => seat.id === player));
  return id === undefined ? undefined : refuse("no-such-player", { id });
}

function checkBattle(state: State, id: string, then: (battle: SectorBattle) => Verdict): Verdict {
  const battle = findBattle(state.battles, id);
  return battle ? then(battle) : refuse("no-such-battle", { id });
}

function checkInBattles(
  state: State,
  action: AtTheTable | ActionOf<"counter-attack" | "decline" | "cede" | "close-battles">,
): Verdict {
  switch (action.type) {
    case "close-battles":
      return checkKnown(state, action.absent ?? []) ?? checkSettled(state);
    case "counter-attack":
    case "decline":
      return checkBattle(state, action.battle, ({ offer, defender }) =>
        offer && defender === action.player ? undefined : refuse("no-offer", { player: action.player }),
      );
    case "cede":
      return checkBattle(state, action.battle, (battle) => {
        if (!battle.owed) return refuse("nothing-owed");
        const player = whoCedes(state, battle);
        if (player !== action.player) return refuse("not-the-chooser", { player });
        return checkPrize(state, battle.defender, action.territory);
      });
    default: {
      const later = findBattle(state.upcoming, action.battle);
      // A game that was already on the table when its step lapsed can still be reported, as a friendly.
      if (later?.lapsed && !(action.early && action.type === "report")) return refuse("step-lapsed");
      if (later && !action.early) return refuse("not-reached", { player: later.attacker, territory: later.site });
      return checkOpenBattle(later ? [later] : state.battles, action.battle, (battle) =>
        checkAtTheTable(state, battle, action),
      );
    }
  }
}

/** Who picks the sector that a won counter-attack takes. */
export function whoCedes(state: State, counter: SectorBattle): PlayerId {
  return state.land.options.cededBy === "loser" ? counter.defender : counter.attacker;
}

export function checkSettled({ battles }: State): Verdict {
  const count = battles.filter(({ decided }) => !decided).length;
  if (count > 0) return refuse("battles-undecided", { count });
  const [offered, owing] = [battles.find(({ offer }) => offer), battles.find(({ owed }) => owed)];
  if (offered) return refuse("offer-open", { player: offered.defender });
  return owing && refuse("sector-owed", { player: owing.defender });
}

function checkAtTheTable(state: State, battle: SectorBattle, action: AtTheTable): Verdict {
  if (action.type === "auto-battle") return undefined;
  if (action.type === "lock-list") return checkLock(battle, action);
  if (action.type === "report") {
    return checkResult(battle, action) ?? (action.draw && action.moral ? refuse("moral-draw") : undefined);
  }
  const { player } = action;
  if (!fightsIn(battle, player)) return refuse("not-a-side", { player });
  const { bastionDice, specialRules, grants } = sideOf(battle, player);
  if (action.type === "roll-bastion") {
    if (bastionDice === 0) return refuse("no-bastion-dice", { player });
    return specialRules === null ? undefined : refuse("bastion-rolled", { player });
  }
  if (grants.length >= (specialRules ?? 0)) return refuse("no-rule-earned", { player });
  if (!own(state.land.pack.specialRules, action.rule)) return refuse("no-such-rule", { id: action.rule });
  if (grants.some(({ unit }) => unit === action.unit)) return refuse("unit-named");
  return grants.some(({ rule }) => rule === action.rule) ? refuse("rule-named", { rule: action.rule }) : undefined;
}

function checkInMeeting(state: State, action: ActionOf<"conquer" | "pass" | "end-round">): Verdict {
  const { turn } = meetingOf(state);
  if (action.type === "end-round") return turn === null ? undefined : refuse("not-your-turn", { player: turn });
  if (turn === null) return refuse("conquests-over");
  if (turn !== action.player) return refuse("not-your-turn", { player: turn });
  if (action.type === "pass") return undefined;
  return checkBattle(
    state,
    action.battle,
    (battle) => checkAttempt(state, turn, battle) ?? checkTarget(state, turn, battle, action.territory),
  );
}
