import { known } from "../../engine/known.ts";
import { phrase, refuse, type Phrase } from "../../engine/phrase.ts";
import { line } from "../../engine/sum.ts";
import { battleFor, checkFights, checkUndecided, opponentsOf, playersOf, sideOf, withSide } from "./battle.ts";
import type { AnyBattle, Battles, InBattle } from "./battle.ts";
import { stillWriting } from "./lists.ts";
import type { ChangeOf, OverruleFact } from "./people-schemas.ts";
import type { Ground, People } from "./people.ts";
import { findSeat, withdrawalOf, type Roster } from "./roster.ts";
import type { ActionRule, Rules, Verdict } from "./rulebook.ts";

export const MOST_BONUS = 10_000;
const MOST_POINTS = 100_000;

type Overrule<Own> = { type: "overrule"; reason: string; change: ChangeOf<"owner"> | ChangeOf<"bonus"> | Own };

/** The organiser changes an owner, an army's size, or the one thing more that `own` allows, and says why. */
export function overruleRules<State extends Roster, Fact, Kind extends AnyBattle, Place extends InBattle, Own = never>(
  people: People<State, Fact | OverruleFact>,
  battles: Battles<State, Kind, Place>,
  own?: ActionRule<State, Own, Fact | OverruleFact>,
): Rules<State, Overrule<Own>, Exclude<OverruleFact, { type: "owner-set" }>, Fact | OverruleFact> {
  type ChangeRule<Change> = ActionRule<State, Change, Fact | OverruleFact>;

  const owner: ChangeRule<ChangeOf<"owner">> = {
    check: (state, change) =>
      people.checkOwnerChange(state, change.territory) ?? checkOwner(state, people.groundOf(state), change),
    decide: (soFar, change) => people.setOwner(soFar, [change.territory], change.owner),
  };

  const bonus: ChangeRule<ChangeOf<"bonus">> = {
    check(state, change) {
      const on = battles.all(state).filter(({ lapsed }) => !lapsed);
      return checkUndecided(on, change.battle, (each) => checkFights(each, change.player) ?? checkBonus(each, change));
    },
    decide(soFar, { what, ...change }) {
      const battle = battleFor(battles, soFar.state, change);
      const total = sideOf(battle, change.player).points + change.points;
      // Once all lists are shown the others open too, or a new one could be written against them.
      const reopens = stillWriting(battle).length === 0 && { reopens: opponentsOf(battle, change.player)[0] };
      soFar.note({
        type: "bonus-given",
        ...change,
        title: battles.titleOf(battles.placeOf(battle)),
        total,
        ...reopens,
      });
    },
  };

  const shared = new Map<unknown, unknown>(Object.entries({ owner, bonus }));
  const ruleOf = (change: unknown) =>
    known(shared.get((change as ChangeOf<"owner">).what) ?? own, "change") as ChangeRule<unknown>;

  return {
    overrule: {
      check: (state, { change }) => ruleOf(change).check(state, change),
      decide(soFar, { change, reason }, dice) {
        soFar.note({ type: "overruled", reason });
        ruleOf(change).decide(soFar, change, dice);
      },
    },
    overruled: { tell: ({ reason }) => [phrase("people.fact.overruled", { reason })] },
    "bonus-given": {
      // The player's list opens again, since it was written for other points.
      fold: (state, { battle: id, player, points, total, reopens }) =>
        battles.change(state, id, (battle) => {
          const lines = [...sideOf(battle, player).lines, line("people.line.bonus", points)];
          const opened = reopens === undefined ? [player] : [reopens, ...playersOf(battle)];
          const given = withSide(battle, player, { points: total, lines });
          return opened.reduce((each, writer) => withSide(each, writer, { locked: false }), given);
        }),
      tell({ player, title: battle, points, total, reopens }) {
        const values = { player, battle, before: total - points, total };
        return [phrase(reopens === undefined ? "people.fact.bonus" : "people.fact.bonus-reopens", values)];
      },
    },
  };
}

/** Each campaign folds `owner-set` into its own map. */
export function tellOwnerSet({ territory, owner: player }: OverruleFact & { type: "owner-set" }): Phrase[] {
  if (player === null) return [phrase("people.fact.freed", { territory })];
  return [phrase("people.fact.owner", { territory, player })];
}

/** An overrule neither knocks a player out nor brings one back. */
function checkOwner(roster: Roster, ground: Ground, { territory, owner }: ChangeOf<"owner">): Verdict {
  const former = roster.players.find(({ id }) => ground.landOf(id).includes(territory))?.id ?? null;
  if (owner === former) return refuse("no-change");
  if (owner !== null) {
    if (!findSeat(roster, owner)) return refuse("no-such-player", { id: owner });
    const garrison = withdrawalOf(roster, owner)?.land === "garrison";
    if (roster.out.includes(owner) && !garrison) return refuse("player-out", { player: owner });
  }
  const last = former !== null && !roster.out.includes(former) && ground.landOf(former).length === 1;
  return last ? refuse("last-territory", { player: former, territory }) : undefined;
}

function checkBonus(battle: AnyBattle, { player, points }: ChangeOf<"bonus">): Verdict {
  if (points === 0) return refuse("no-change");
  const total = sideOf(battle, player).points + points;
  return total > 0 && total <= MOST_POINTS ? undefined : refuse("army-size", { most: MOST_POINTS });
}
