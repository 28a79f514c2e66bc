import { playersOfMatch, type Match } from "../../engine/campaign.ts";
import type { Chronicle, ToldBattle, ToldEvent, ToldRound } from "../../club/chronicle.ts";
import { isClubs, standingEntries } from "../../engine/history.ts";
import { applyEntry, startGame, type ClubGame } from "../../club/game.ts";
import { discloseAction, viewOf } from "../../engine/game.ts";
import { namesAt } from "../../club/holders.ts";
import type { Entry } from "../../engine/log.ts";
import type { Viewer } from "../../engine/seat.ts";
import { factsToTell, playedAt } from "../../club/unplayed.ts";
import type { Work } from "../../engine/work.ts";

/** The campaign as the actions that stand have made it, and as far as the viewer may see it. Or `only` one round. */
export function* chronicleOf(game: ClubGame, log: readonly Entry[], viewer: Viewer, only?: number): Work<Chronicle> {
  const { rules } = game;
  const handOvers = game.club.handOvers?.filter(({ until }) => until === undefined);
  const rounds: ToldRound[] = [];
  let then = startGame(game);
  let events: ToldEvent[] = [];
  let decided = new Map<string, ToldBattle>();
  const position = () => rules.makePosition(viewOf(then, viewer));
  const opening = position();

  for (const entry of standingEntries(log)) {
    yield;
    const { round } = then.state;
    if (round > (only ?? round)) return { opening, rounds };
    then = applyEntry(then, entry);
    if (round < (only ?? round)) continue;
    const first = log[entry.seq - 1] ?? entry;
    const facts = factsToTell(rules, first, entry).filter((fact) => !isClubs(fact));
    const told = discloseAction(game, { ...entry, facts }, viewer).facts.flatMap((fact) => rules.tell(fact));
    const names = namesAt(handOvers, playedAt(first));
    events.push(...told.map((event) => (names ? { ...event, names } : event)));
    // A decided battle can leave the position before its round ends, so each is noted as it comes.
    const matches = rules.campaign?.foughtBy(facts) ? matchesIn(then, viewer) : [];
    for (const match of matches.filter((each) => each.decided && !decided.has(each.id))) {
      const result = told.filter(({ values }) => values.battle === match.battle);
      decided.set(match.id, { ...toldBattle(match), result, ...(names && { names }) });
    }
    if (then.state.round === round && then.state.phase !== "over") continue;
    // Whatever is done after the end belongs to the last round.
    const last = rounds.at(-1)?.round === round ? rounds.pop() : undefined;
    const battles = last?.battles ?? [...decided.values()];
    rounds.push({ round, ended: true, position: position(), battles, events: [...(last?.events ?? []), ...events] });
    events = [];
    decided = new Map();
  }

  if (then.state.phase !== "over") {
    const battles = [...decided.values(), ...battlesIn(then, viewer).filter(({ match }) => !decided.has(match))];
    rounds.push({ round: then.state.round, ended: false, position: position(), battles, events });
  }
  return { opening, rounds };
}

/** The battles that a game holds now, less their results. */
export function battlesIn(game: ClubGame, viewer: Viewer): ToldBattle[] {
  return matchesIn(game, viewer).map(toldBattle);
}

function matchesIn(game: ClubGame, viewer: Viewer): Match[] {
  return game.rules.campaign?.matches(viewOf(game, viewer)) ?? [];
}

function toldBattle(match: Match): ToldBattle {
  return { match: match.id, battle: match.battle, sides: playersOfMatch(match), result: [] };
}
