import type { PlayerId } from "../../engine/seat.ts";
import { changeBattle } from "../campaign/battle.ts";
import { evolveRoster } from "../campaign/roster.ts";
import { evolveBattles } from "./evolve-battles.ts";
import type { Fact, Plan } from "./facts.ts";
import { indexOf, refit } from "./land.ts";
import { mustKnow } from "./names.ts";
import { BETWEEN_ROUNDS, changed, meetingOf, type Gain, type Meeting, type State } from "./state.ts";

export function evolve(state: State, fact: Fact): State {
  mustKnow(state, fact);
  switch (fact.type) {
    case "planned": {
      const { player, from, steps, reserve } = fact;
      return withPlan(state, player, [{ player, from, steps, reserve }]);
    }
    case "plan-sealed":
      return withPlan(state, fact.player, []);
    case "orders-closed":
      return state;
    case "marches-begun":
      return changed(state, { ...BETWEEN_ROUNDS, phase: "battles", forces: fact.forces, upcoming: fact.battles });
    case "sector-ceded": {
      const battles = changeBattle(state.battles, fact.battle, (battle) => ({ ...battle, owed: false }));
      return withGain(changed(state, { battles }), { territory: fact.territory, player: fact.winner, how: "ceded" });
    }
    case "meeting-opened": {
      const { absent, order, ties } = fact;
      const meeting = {
        absent,
        order,
        ties,
        round: state.round,
        turn: null,
        attempts: [],
        passed: [],
        handovers: [],
        out: [],
      };
      return changed(state, { phase: "conquest", meeting });
    }
    case "turn-given":
      return inMeeting(state, () => ({ turn: fact.player }));
    case "conquest-attempted": {
      const { type, ...attempt } = fact;
      const tried = inMeeting(state, ({ attempts }) => ({ attempts: [...attempts, attempt] }));
      return fact.success
        ? withGain(tried, { territory: fact.territory, player: fact.player, how: "conquered" })
        : tried;
    }
    case "passed":
      return inMeeting(state, ({ passed }) => ({ passed: [...passed, fact.player] }));
    case "sector-taken": {
      const { territory, player, loser, how, rivals } = fact;
      const handover = { territory, player, loser, how, rivals };
      const owners = state.owners.with(indexOf(state.land, fact.territory), fact.player);
      return inMeeting(changed(state, { owners }), ({ handovers }) => ({ handovers: [...handovers, handover] }));
    }
    case "player-out":
      return inMeeting(changed(state, { out: [...state.out, fact.player] }), ({ out }) => ({
        out: [...out, fact.player],
      }));
    case "hive-held": {
      const { owner, roundsHeld, assaulted, barred } = fact;
      return changed(state, { hive: { owner, roundsHeld, assaulted, barred } });
    }
    case "round-opened":
      return changed(state, { ...BETWEEN_ROUNDS, phase: "orders", round: fact.round });
    case "campaign-over":
      return changed(state, { ...BETWEEN_ROUNDS, phase: "over", winners: fact.winners });
    case "player-joined":
    case "player-returned":
    case "player-withdrew":
    case "seat-handed-over":
    case "overruled":
    case "battle-forfeited":
      return evolveRoster(state, fact, state.land.pack);
    case "owner-set":
      return changed(state, { owners: state.owners.with(indexOf(state.land, fact.territory), fact.owner) });
    case "feature-set": {
      const { type, ...made } = fact;
      return changed(state, { land: refit(state.land, made), refits: [...state.refits, made] });
    }
    case "plans-dropped": {
      const stays = (player: PlayerId) => !fact.players.includes(player);
      return changed(state, {
        planned: state.planned.filter(stays),
        plans: state.plans.filter(({ player }) => stays(player)),
      });
    }
    default:
      return evolveBattles(state, fact);
  }
}

function withPlan(state: State, player: PlayerId, plan: Plan[]): State {
  return changed(state, {
    planned: state.planned.includes(player) ? state.planned : [...state.planned, player],
    plans: [...state.plans.filter((each) => each.player !== player), ...plan],
  });
}

function withGain(state: State, gain: Gain): State {
  return changed(state, { gains: [...state.gains, gain] });
}

function inMeeting(state: State, change: (meeting: Meeting) => Partial<Meeting>): State {
  const meeting = meetingOf(state);
  return changed(state, { meeting: { ...meeting, ...change(meeting) } });
}
