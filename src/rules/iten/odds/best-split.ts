import { known } from "../../../engine/known.ts";
import { refuse, type Refusal } from "../../../engine/phrase.ts";
import type { Terms } from "../house-rules.ts";
import type { Fighter } from "../skirmish.ts";
import { oddsOf, shotNeeds, type Circumstances, type Needs, type Shooter, type Target } from "./attack.ts";
import { allOf, chance, FACES, facesReaching, not, type Chance } from "./chance.ts";
import { gunsMatch } from "./support.ts";

/** The search triples with each shooter. A retinue has at most ten. */
export const MOST_SHOOTERS = 12;

/** A figure that sees the target and has it in range. */
export interface Gunner extends Shooter, Pick<Circumstances, "longRange" | "cover" | "moved"> {
  readonly id: string;
  /** It has failed to spot this target, so it can only support. */
  readonly failedToSpot?: boolean;
}
export type Quarry = Target & Pick<Circumstances, "hidden" | "ran">;

export interface Volley {
  readonly figure: string;
  readonly support: readonly string[];
  readonly needs: Needs;
}

export interface Split {
  /** In order, for as long as every test to spot is passed. After a failure, ask again with those who have not acted. */
  readonly volleys: readonly Volley[];
  /** The chance of a kill, with the best choice made after each failed test to spot. */
  readonly out: Chance;
  /** The chance if everyone shoots alone. */
  readonly singly: Chance;
}

/** A figure with a gun, as its markers leave it. What is given overrides them. */
export function gunnerOf(shooter: Fighter, target: Fighter, given: Circumstances = {}): Gunner {
  const { id, sv, grit, gun, moved, failedToSpot } = shooter;
  return { id, sv, grit, gun: known(gun, id), moved, failedToSpot: failedToSpot.includes(target.id), ...given };
}

/** The split into single shots and Torrents of Fire with the best chance of a kill. */
export function bestSplit(terms: Terms, gunners: readonly Gunner[], target: Quarry): Split | Refusal {
  if (gunners.length > MOST_SHOOTERS) return refuse("too-many-shooters", { most: MOST_SHOOTERS });
  const needsOf = (gunner: Gunner, supporters: number): Needs =>
    shotNeeds(terms, gunner, target, { ...gunner, hidden: target.hidden, ran: target.ran, supporters });
  // Guns that do not match never meet in a Torrent, so each kind is planned alone.
  const kinds = gunners
    .map((gunner) => gunners.filter((other) => gunsMatch(terms, gunner.gun, other.gun)))
    .filter((kind, index) => kind[0] === gunners[index]);
  const canLead = (gunner: Gunner) => !(gunner.failedToSpot && target.hidden);
  const isSpare = (gunner: Gunner) => !canLead(gunner);
  const plans = kinds.map((kind) => plan(kind.filter(canLead), kind.filter(isSpare), needsOf));
  return {
    volleys: plans.flatMap(({ volleys }) => volleys),
    out: not(allOf(...plans.map(({ survives }) => survives))),
    singly: not(allOf(...gunners.filter(canLead).map((gunner) => not(oddsOf(needsOf(gunner, 0)).out)))),
  };
}

/** The best next volley, and the ways in which the target then survives everything. Sets of leaders are bit masks. */
interface Choice {
  readonly survives: bigint;
  readonly leader: number;
  readonly leadersSupporting: number;
  readonly sparesSupporting: number;
}

const TWO_DICE = FACES ** 2;
const THREE_DICE = BigInt(FACES ** 3);

/**
 * A figure that has failed to spot is a spare. Spares are all alike, and can do nothing that a leader cannot, so it is
 * enough to count them and to spend them first.
 */
function plan(leaders: Gunner[], spares: Gunner[], needsOf: (gunner: Gunner, supporters: number) => Needs) {
  const everyone = leaders.length + spares.length;
  const allWays = THREE_DICE ** BigInt(leaders.length);
  const dice = leaders.map((leader) => waysOf(Array.from({ length: everyone }, (_, count) => needsOf(leader, count))));
  const sizes = [0];
  for (let set = 1; set < 2 ** leaders.length; set += 1) sizes.push((sizes[set >> 1] ?? 0) + (set & 1));
  const worseThanAny: Choice = {
    survives: allWays * THREE_DICE + 1n,
    leader: 0,
    leadersSupporting: 0,
    sparesSupporting: 0,
  };
  const solved = new Map<number, Choice>();
  const survival = (set: number, spare: number) => (set === 0 ? allWays : choose(set, spare).survives);

  function choose(set: number, spare: number): Choice {
    const key = set * (everyone + 1) + spare;
    const cached = solved.get(key);
    if (cached) return cached;
    let best = worseThanAny;
    for (const [leader, { unspotted, spared }] of dice.entries()) {
      const others = set & ~(1 << leader);
      if (others === set) continue;
      const afterFailing = unspotted === 0n ? 0n : unspotted * survival(others, spare + 1);
      const consider = (leadersSupporting: number, sparesSupporting: number) => {
        const ways = spared[sparesSupporting + (sizes[leadersSupporting] ?? 0)] ?? 0n;
        const survives = afterFailing + ways * survival(others & ~leadersSupporting, spare - sparesSupporting);
        if (survives < best.survives) best = { survives, leader, leadersSupporting, sparesSupporting };
      };
      for (let count = 0; count <= spare; count += 1) consider(0, count);
      for (let some = others & -others; some !== 0; some = (some - others) & others) consider(some, spare);
    }
    const choice = { ...best, survives: best.survives / THREE_DICE };
    solved.set(key, choice);
    return choice;
  }

  const volleys: Volley[] = [];
  const waiting = [...spares];
  const all = 2 ** leaders.length - 1;
  for (let set = all; set !== 0;) {
    const { leader, leadersSupporting, sparesSupporting } = choose(set, waiting.length);
    const joining = leaders.filter((_, index) => leadersSupporting & (1 << index));
    const support = [...waiting.splice(0, sparesSupporting), ...joining].map(({ id }) => id);
    const gunner = known(leaders[leader], leader);
    volleys.push({ figure: gunner.id, support, needs: needsOf(gunner, support.length) });
    set &= ~(leadersSupporting | (1 << leader));
  }
  return { volleys, survives: chance(survival(all, spares.length), allWays) };
}

/** Of the ways that three dice fall: those that fail to spot, and by number of supporters those that fire in vain. */
function waysOf(bySupporters: readonly Needs[]): { unspotted: bigint; spared: bigint[] } {
  const spotting = facesReaching(bySupporters[0]?.spot?.total ?? 1);
  const killing = ({ hit, grit }: Needs) => facesReaching(hit.total) * (FACES - facesReaching(grit.total));
  return {
    unspotted: BigInt((FACES - spotting) * TWO_DICE),
    spared: bySupporters.map((needs) => BigInt(spotting * (TWO_DICE - killing(needs)))),
  };
}
