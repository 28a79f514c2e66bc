import type { PlayerId } from "../../../engine/seat.ts";
import type { Plan } from "../../../rules/ghosts/facts.ts";
import { nextSteps } from "../../../rules/ghosts/planning.ts";
import { planOf, sectorsOf } from "../../../rules/ghosts/state.ts";
import { useDraft } from "../../game/draft.ts";
import { inThisTab } from "../../app/memory.ts";
import { useGhosts } from "../use-ghosts.ts";

interface Sketch {
  readonly round: number;
  readonly player: PlayerId;
  /** The start, then the steps. */
  readonly route: readonly string[];
  /** With none, every point left over is kept back, which costs nothing. */
  readonly reserve?: number;
  /** More has been done than opening the plan. */
  readonly changed?: boolean;
}

interface Kept {
  readonly kept?: Sketch;
}

/** A march that is being tapped out. */
export interface Planner {
  readonly player: PlayerId;
  /** Undefined until it has a start. */
  readonly plan: Plan | undefined;
  readonly legal: readonly string[];
  readonly mayUndo: boolean;
  goTo(territory: string): void;
  startAt(territory: string): void;
  undo(): void;
  keep(reserve: number): void;
}

export interface Planning {
  readonly planner: Planner | undefined;
  /** A march that was tapped out and not handed in by the time that orders closed, and the one that was. */
  readonly missed?: { readonly unsent: Plan; readonly standing?: Plan };
  /** Opens a player's plan, with as much of it as this viewer may see. */
  open(player: PlayerId): void;
  close(): void;
}

const isSame = (one: Plan, other: Plan | undefined) =>
  [one.from, one.steps, one.reserve].join() === [other?.from, other?.steps, other?.reserve].join();

export function usePlanning(): Planning {
  const { id, view, position, seat, me, isOrganiser } = useGhosts();
  const { round } = view;
  // A tab that has stayed open since before an upgrade has its sketch here.
  const earlier = (isOrganiser || me !== undefined) && inThisTab<Kept>(`draft.plan.${id}.${me ?? ""}`).read();
  const [{ kept }, change] = useDraft<Kept>("plan", earlier || {});

  function open(player: PlayerId) {
    const plan = planOf(view, player);
    const spare = plan && plan.steps.length + plan.reserve < view.land.pack.movementPoints;
    const route = plan ? [plan.from, ...plan.steps] : [];
    change({ kept: { round, player, route, reserve: spare ? plan.reserve : undefined } });
  }
  const close = () => change({});

  const awaited = seat !== undefined && position.turn.includes(seat) ? { round, player: seat, route: [] } : undefined;
  const sketch: Sketch | undefined = kept?.round === round ? kept : awaited;
  if (!sketch) return { planner: undefined, open, close };

  const { player } = sketch;
  const owned = sectorsOf(view, player);
  const given = owned.length === 1 ? owned : [];
  const route = sketch.route.length > 0 ? sketch.route : given;
  const [from, ...steps] = route;
  const left = view.land.pack.movementPoints - steps.length;
  const plan =
    from === undefined ? undefined : { player, from, steps, reserve: Math.min(left, sketch.reserve ?? left) };
  if (view.phase !== "orders") {
    const force = view.forces.find((each) => each.player === player);
    const standing = force && { ...force, steps: force.legs.map(({ territory }) => territory) };
    const missed = sketch.changed && plan && !isSame(plan, standing) ? { unsent: plan, standing } : undefined;
    return { planner: undefined, missed, open, close };
  }

  const redraw = (part: Partial<Sketch>) => change({ kept: { ...sketch, ...part, changed: true } });
  const planner: Planner = {
    player,
    plan,
    legal: plan ? nextSteps(view, { ...plan, reserve: 0 }) : owned,
    mayUndo: route.length > given.length,
    goTo: (territory) => redraw({ route: [...route, territory] }),
    startAt: (territory) => redraw({ route: [territory] }),
    undo: () => redraw({ route: route.slice(0, -1) }),
    keep: (reserve) => redraw({ reserve }),
  };
  return { planner, open, close };
}
