import { rollOne, type Dice } from "../../engine/dice.ts";
import { known, own } from "../../engine/known.ts";
import { phrase, refuse, type Phrase, type Refusal } from "../../engine/phrase.ts";
import type { Task } from "../../engine/rule-set.ts";
import type { PlayerId } from "../../engine/seat.ts";
import type { Line } from "../../engine/sum.ts";
import type { NotPlayed } from "../../engine/unplayed.ts";
import type { BattlesPack } from "./pack.ts";
import type { ListFact, LockList, Report } from "./schemas.ts";

export interface Side {
  readonly points: number;
  /** What `points` is made of. */
  readonly lines: readonly Line[];
  readonly locked: boolean;
}

export interface Battle<Kind extends Side = Side> {
  readonly id: string;
  readonly attacker: PlayerId;
  readonly defender: PlayerId;
  readonly mission: string | null;
  readonly deployment: string | null;
  readonly decided: boolean;
  readonly winner: PlayerId | null;
  readonly unplayed?: NotPlayed;
  readonly sides: Readonly<Record<PlayerId, Kind>>;
}

export function playersOf(battle: Battle): [PlayerId, PlayerId] {
  return [battle.attacker, battle.defender];
}

export function fightsIn(battle: Battle, player: PlayerId): boolean {
  return battle.attacker === player || battle.defender === player;
}

export function opponentOf(battle: Battle, player: PlayerId): PlayerId {
  return battle.attacker === player ? battle.defender : battle.attacker;
}

export function sideOf<Kind extends Side>(battle: Battle<Kind>, player: PlayerId): Kind {
  return known(own(battle.sides, player), player);
}

export function findBattle<Kind extends Battle>(battles: readonly Kind[], id: string): Kind | undefined {
  return battles.find((battle) => battle.id === id);
}

export function changeBattle<Kind extends Battle>(
  battles: readonly Kind[],
  id: string,
  change: (battle: Kind) => Kind,
): Kind[] {
  const battle = known(findBattle(battles, id), id);
  return battles.with(battles.indexOf(battle), change(battle));
}

/** Refuses an action on a battle that is not there or is decided, and leaves the rest to `then`. */
export function checkOpenBattle<Kind extends Battle>(
  battles: readonly Kind[],
  id: string,
  then: (battle: Kind) => Refusal | undefined,
): Refusal | undefined {
  const battle = findBattle(battles, id);
  if (!battle) return refuse("no-such-battle", { id });
  return battle.decided ? refuse("battle-decided") : then(battle);
}

export function checkLock(battle: Battle, { player }: LockList): Refusal | undefined {
  if (!fightsIn(battle, player)) return refuse("not-a-side", { player });
  return sideOf(battle, player).locked ? refuse("list-locked", { player }) : undefined;
}

export function checkResult(battle: Battle, { winner, draw }: Report): Refusal | undefined {
  if ((winner === undefined) === (draw === undefined)) return refuse("winner-or-draw");
  return winner === undefined || fightsIn(battle, winner) ? undefined : refuse("not-a-side", { player: winner });
}

/** The second lock draws the mission, so that nobody writes a list knowing it. */
export function lockList(battle: Battle, player: PlayerId, pack: BattlesPack, dice: Dice): ListFact[] {
  const locked: ListFact = { type: "list-locked", battle: battle.id, player };
  if (battle.mission !== null || !sideOf(battle, opponentOf(battle, player)).locked) return [locked];
  const mission = known(pack.missionTable[rollOne(dice, "mission", battle.id) - 1], "mission");
  const deployment = known(pack.deploymentTable[rollOne(dice, "deployment", battle.id) - 1], "deployment");
  return [locked, { type: "mission-drawn", battle: battle.id, mission, deployment }];
}

export function evolveLists<Kind extends Battle>(battles: readonly Kind[], fact: ListFact): Kind[] {
  return changeBattle(battles, fact.battle, (battle) =>
    fact.type === "list-locked"
      ? { ...battle, sides: { ...battle.sides, [fact.player]: { ...sideOf(battle, fact.player), locked: true } } }
      : { ...battle, mission: fact.mission, deployment: fact.deployment },
  );
}

export function tellLists({ type, ...values }: ListFact): Phrase {
  return phrase(`battles.fact.${type}`, values);
}

/** Lists come first, though a result may be reported without them. */
export function battleTasks(battle: Battle): Task[] {
  if (battle.decided) return [];
  const { id, attacker, defender } = battle;
  const task = (code: string, players: PlayerId[]): Task => ({
    code,
    values: { battle: id, attacker, defender },
    players,
    subject: id,
  });
  const writing = playersOf(battle).filter((player) => !sideOf(battle, player).locked);
  if (writing.length === 0) return [task("battles.task.report", playersOf(battle))];
  return writing.map((player) => task("battles.task.lock-list", [player]));
}
