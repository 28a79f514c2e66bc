import { useRef, type MouseEvent, type PointerEvent, type ReactElement } from "react";
import { distance, pathOf } from "../../../maps/shapes.ts";
import type { Table } from "../../../rules/iten/geometry/ground.ts";
import { BASE_SIZE, type Point } from "../../../rules/iten/geometry/measure.ts";

/** How many pixels a finger may miss by, and how far a press must move to be a drag. */
const FINGER = 20;
const DRAG_FROM = 5;

/** Something that can be dragged: by its shape, or else from anywhere near its point. */
export interface Grip {
  readonly id: string;
  readonly at: Point;
  readonly shape?: readonly Point[];
}

export interface Handling {
  readonly grips: readonly Grip[];
  /** `slack` is how many inches the tap may have missed by. */
  onTap(at: Point, slack: number): void;
  /** `to` is where the grip's point would now be. */
  onDrag(id: string, to: Point): void;
}

export function nearestTo<Thing extends { at: Point }>(
  things: readonly Thing[],
  point: Point,
  slack = Infinity,
): Thing | undefined {
  const near = things.filter(({ at }) => distance(at, point) <= slack);
  return near.sort((one, other) => distance(one.at, point) - distance(other.at, point))[0];
}

/** Measures are taken from the mat, since not every browser's getScreenCTM counts a CSS transform. */
function matOf({ currentTarget }: MouseEvent<SVGGElement>): DOMRect {
  return (currentTarget.firstElementChild ?? currentTarget).getBoundingClientRect();
}

interface Props extends Handling {
  readonly table: Table;
  readonly scale: number;
  readonly onHold: (held: boolean) => void;
}

/** An unseen layer over the table that turns taps and drags into inches. */
export function Hands({ table, scale, grips, onTap, onDrag, onHold }: Props): ReactElement {
  const press = useRef<{ grip: Grip; from: Point; pointer: number; dragged: boolean }>(null);
  const slack = Math.max(BASE_SIZE * 0.75, FINGER / (scale || Infinity));

  function pointOf(event: MouseEvent<SVGGElement>): Point {
    const { left, top } = matOf(event);
    return inchesFrom([left, top], event);
  }

  /** How far the pointer is from a point on the screen. */
  function inchesFrom([x, y]: Point, event: MouseEvent<SVGGElement>): Point {
    const pixels = matOf(event).width / table.width;
    return [(event.clientX - x) / pixels, (event.clientY - y) / pixels];
  }

  function onPointerDown(event: PointerEvent<SVGGElement>) {
    if (!event.isPrimary) return;
    const from: Point = [event.clientX, event.clientY];
    const pressed = grips.find(({ id }) => id === (event.target as Element).getAttribute("data-grip"));
    // On a phone the grips of neighbours overlap.
    const grip = pressed && (pressed.shape ? pressed : nearestTo(grips, pointOf(event)));
    press.current = grip && event.button === 0 ? { grip, from, pointer: event.pointerId, dragged: false } : null;
    if (press.current) event.currentTarget.setPointerCapture(event.pointerId);
  }

  function onPointerMove(event: PointerEvent<SVGGElement>) {
    const held = press.current;
    if (held?.pointer !== event.pointerId || !event.currentTarget.hasPointerCapture(event.pointerId)) return;
    const { grip, from } = held;
    if (!held.dragged && distance(from, [event.clientX, event.clientY]) < DRAG_FROM) return;
    held.dragged = true;
    onHold(true);
    // A grip goes as far as the finger has, even if the page has shifted meanwhile.
    const [dx, dy] = inchesFrom(from, event);
    onDrag(grip.id, [grip.at[0] + dx, grip.at[1] + dy]);
  }

  return (
    <g
      className="table-hands"
      onPointerDown={onPointerDown}
      onPointerMove={onPointerMove}
      onLostPointerCapture={({ target, currentTarget }) => target === currentTarget && onHold(false)}
      onClick={(event) => !press.current?.dragged && onTap(pointOf(event), slack)}
    >
      <rect width={table.width} height={table.depth} />
      {grips.map(({ id, at, shape }) =>
        shape ? (
          <path key={id} data-grip={id} d={pathOf(shape)} />
        ) : (
          <circle key={id} data-grip={id} cx={at[0]} cy={at[1]} r={slack} />
        ),
      )}
    </g>
  );
}
