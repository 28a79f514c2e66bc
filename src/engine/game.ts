import {
  evolveClub,
  inFormerRound,
  inNewRound,
  isClubFact,
  isClubs,
  NEW_CLUB,
  type Club,
  type Proposal,
} from "./club.ts";
import { seriesOf, type Dice, type DiceCup, type Roll } from "./dice.ts";
import { amendmentIn, everyRoll, rollsIn, standingEntries } from "./history.ts";
import { evolveHandOvers } from "./holders.ts";
import { known } from "./known.ts";
import type { Entry, JudgedDeed } from "./log.ts";
import { Refused } from "./phrase.ts";
import type { Kinds, Position, RuleSet, Typed } from "./rule-set.ts";
import type { Viewer } from "./seat.ts";
import { finished, type Work } from "./work.ts";

/** How a game starts. It never changes. */
export interface Opening {
  readonly rules: RuleSet;
  readonly title?: string;
  readonly setup: Kinds["setup"];
}

/** A game as its log leaves it. It does not hold the log, so an action costs the same however long the game has run. */
export interface Game extends Opening {
  readonly version: number;
  readonly state: Kinds["state"];
  readonly club: Club;
  /** How often each series has been rolled in this round. */
  readonly rolled: ReadonlyMap<string, number>;
  /** Every roll up to the last amendment, by key, so that doing an action again meets the same faces. */
  readonly undone: ReadonlyMap<string, Roll>;
  /** The entry after which each round's dice secret came into force. The last is in force still. */
  readonly sealedAfter: readonly number[];
  /** The actions that have never been shown to all. One that has does not come back here, whatever is amended. */
  readonly unshown: readonly JudgedDeed[];
  /** The entry that opened this round, or a later one that amended what came before. */
  readonly roundAfter: number;
  /** By each of the organiser's amendments, for when it is struck out. */
  readonly found: ReadonlyMap<number, Found>;
}

/** The round and the club as an amendment found them, and the proposals that it cancelled. */
interface Found {
  readonly round: number;
  readonly club: Club;
  readonly cancelled: readonly Proposal[];
}

/** An entry before it has a place in the log. */
export type Change = Pick<Entry, "action" | "dice" | "facts">;

/** What one viewer is told of a game. */
export interface Snapshot {
  readonly version: number;
  readonly position: Position;
  readonly club: Club;
}

export const SPECTATOR: Viewer = { role: "spectator" };
const NOTHING: ReadonlyMap<never, never> = new Map<never, never>();

export function startGame({ rules, title, setup }: Opening): Game {
  return {
    rules,
    title,
    setup,
    version: 0,
    state: rules.start(setup),
    club: NEW_CLUB,
    rolled: NOTHING,
    undone: NOTHING,
    sealedAfter: [0],
    unshown: [],
    roundAfter: 0,
    found: NOTHING,
  };
}

/** Asks the rules. Throws {@link Refused}, and changes nothing either way. */
export function judge(game: Game, action: Typed, cup: DiceCup): Change {
  const rolls: Roll[] = [];
  const dice: Dice = {
    roll(purpose, subject, count) {
      const series = `${game.state.round}/${purpose}/${subject}`;
      const earlier = (game.rolled.get(series) ?? 0) + rolls.filter((roll) => seriesOf(roll) === series).length;
      const roll = rollOnce(game, `${series}/${earlier + 1}`, count, cup);
      rolls.push(roll);
      return [...roll.faces];
    },
  };
  const facts = game.rules.decide(game.state, action, dice);
  if (!Array.isArray(facts)) throw new Refused(facts);
  return { action, dice: rolls, facts };
}

/** Only the organiser's own dice overrule an earlier roll: that is how a mistyped one is put right. */
function rollOnce(game: Game, key: string, count: number, cup: DiceCup): Roll {
  const first = cup.source === "organiser" ? undefined : game.undone.get(key);
  const kept = first?.faces.slice(0, count) ?? [];
  if (first && kept.length === count) return { ...first, faces: kept };
  return { key, faces: [...kept, ...cup.faces(key, count).slice(kept.length)], source: cup.source };
}

export function nextEntry(game: Game, { action, dice, facts }: Change, stamp: Pick<Entry, "at" | "actor">): Entry {
  return { seq: game.version + 1, at: stamp.at, round: game.state.round, actor: stamp.actor, action, dice, facts };
}

/**
 * Folds one entry in. Nothing is judged again, so a corrected rule never makes a running game unreadable.
 * Only an amendment needs `log`, which must reach as far as the entry before it.
 */
export function applyEntry(game: Game, entry: Entry, log?: readonly Entry[]): Game {
  return amendmentIn(entry) ? finished(applying(game, entry, log)) : stepped(game, entry);
}

/** {@link applyEntry} in steps, since an amendment folds all that stands. */
export function* applying(game: Game, entry: Entry, log?: readonly Entry[]): Work<Game> {
  const amendment = amendmentIn(entry);
  if (!amendment) return stepped(game, entry);
  const { reason, undoes, revised, fell, returned = [] } = amendment;
  const soFar = [...known(log, "log").slice(0, entry.seq - 1), entry];
  const next = stepped(game, entry, yield* folding(startGame(game), standingEntries(soFar)));
  const goesBack = [...revised.map(({ seq }) => seq), ...fell, ...returned].some((seq) => seq <= game.roundAfter);
  const former = undoes === undefined ? undefined : game.found.get(undoes);
  const isBack = former?.round === next.state.round && next.state.round !== game.state.round;
  const cancelled = game.club.proposals.filter((proposal) => !next.club.proposals.includes(proposal));
  const found = { round: game.state.round, club: game.club, cancelled };
  return {
    ...next,
    club: isBack ? inFormerRound(next.club, former.club) : next.club,
    undone: everyRoll(soFar),
    roundAfter: goesBack ? entry.seq : next.roundAfter,
    found: reason === undefined ? game.found : new Map(game.found).set(entry.seq, found),
  };
}

/** Folds entries among which is no amendment. */
export function* folding(from: Game, entries: readonly Entry[]): Work<Game> {
  let game = from;
  for (const entry of entries) {
    game = stepped(game, entry);
    yield;
  }
  return game;
}

function stepped(game: Game, entry: Entry, amended?: Game): Game {
  const { rules, title, setup, undone, found } = game;
  let { state, club, rolled, sealedAfter, unshown, roundAfter } = game;
  for (const fact of entry.facts) {
    if (isClubFact(fact)) club = evolveClub(club, fact, entry);
    else state = rules.evolve(state, fact);
  }
  rolled = state.round === game.state.round ? counted(rolled, entry.dice) : NOTHING;
  if (amended) ({ state, rolled } = amended);
  const handOvers = evolveHandOvers(club.handOvers, entry, amendmentIn(entry));
  if (handOvers !== club.handOvers) club = { ...club, handOvers };
  const isNewRound = state.round !== game.state.round;
  if (isNewRound) [club, roundAfter] = [inNewRound(club), entry.seq];
  const ended = state.phase === "over" && (game.state.phase !== "over" || rollsIn(entry).length > 0);
  if (ended || state.round > sealedAfter.length) sealedAfter = [...sealedAfter, entry.seq];
  const isSealed = (deed: JudgedDeed) => rules.disclose(state, deed, SPECTATOR) !== deed;
  if (isNewRound || state.phase !== game.state.phase) unshown = unshown.filter(isSealed);
  if (!isClubs(entry.action) && isSealed(entry)) unshown = [...unshown, entry];
  const version = entry.seq;
  return { rules, title, setup, version, state, club, rolled, undone, sealedAfter, unshown, roundAfter, found };
}

function counted(rolled: Game["rolled"], rolls: readonly Roll[]): Game["rolled"] {
  if (rolls.length === 0) return rolled;
  const counts = new Map(rolled);
  for (const series of rolls.map(seriesOf)) counts.set(series, (counts.get(series) ?? 0) + 1);
  return counts;
}

export function openGame(opening: Opening, log: readonly Entry[]): Game {
  return log.reduce((game, entry) => applyEntry(game, entry, log), startGame(opening));
}

export function viewOf(game: Game, viewer: Viewer): Kinds["view"] {
  return game.rules.view(game.state, viewer);
}

export function snapshotOf(game: Game, viewer: Viewer): Snapshot {
  return { version: game.version, position: game.rules.makePosition(viewOf(game, viewer)), club: game.club };
}

/** As much of an entry as the viewer may see. */
export function disclose(game: Game, entry: Entry, viewer: Viewer): Entry {
  const { seq, at, round, actor, dice } = entry;
  const show = (deed: JudgedDeed) => discloseDeed(game, deed, viewer);
  const clubs = entry.facts
    .filter(isClubFact)
    .map((fact) =>
      fact.type === "club/amended" ? { ...fact, was: show(fact.was), revised: fact.revised.map(show) } : fact,
    );
  if (isClubs(entry.action)) return { seq, at, round, actor, action: entry.action, dice, facts: clubs };
  const { action, facts } = show({ ...entry, facts: entry.facts.filter((fact) => !isClubs(fact)) });
  return { seq, at, round, actor, action, dice, facts: [...facts, ...clubs] };
}

export function isUnshown({ unshown }: Game, seq: number): boolean {
  return unshown.some((deed) => deed.seq === seq);
}

export function discloseDeed(game: Game, { seq, round, dice, ...deed }: JudgedDeed, viewer: Viewer): JudgedDeed {
  const whole = { round, action: deed.action, facts: deed.facts };
  const shown = seq <= game.version && !isUnshown(game, seq);
  const { action, facts } = shown ? whole : game.rules.disclose(game.state, whole, viewer);
  return { seq, round, action, dice, facts };
}
