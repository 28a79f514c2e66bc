import "./double-tap.css";

const DOUBLE_TAP_MS = 400;
/** A second tap that has begun is given this long to end. */
const PRESS_MS = 200;
const CONTROLS = "button, a, label, input, select, textarea, summary";

/**
 * Keeps the second tap of a double tap off whatever has replaced the first one's target, by covering that spot for a
 * moment. A control that stays as it was, such as a stepper, takes every tap, and so does the rest of the page.
 */
export function guardDoubleTaps(): void {
  const cover = Object.assign(document.createElement("div"), { className: "tap-cover screen-only", popover: "manual" });
  let first: { readonly x: number; readonly y: number; readonly target: Element; readonly look: string } | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let until = 0;
  const changes = new MutationObserver(coverIfReplaced);

  function coverIfReplaced(): void {
    if (!first) return;
    if (!cover.isConnected && targetAt(first.x, first.y) === first.target && lookOf(first.target) === first.look)
      return;
    // Nothing outside an open dialog can be tapped.
    const parent = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
    if (cover.parentElement === parent) return;
    Object.assign(cover.style, { left: `${first.x}px`, top: `${first.y}px` });
    parent.append(cover);
    cover.showPopover?.();
  }

  /** A scroll or a glide changes no element. */
  function watch(tap: typeof first): void {
    if (tap !== first) return;
    coverIfReplaced();
    requestAnimationFrame(() => watch(tap));
  }

  function lastFor(time: number): void {
    until = Math.max(until, performance.now() + time);
    clearTimeout(timer);
    timer = setTimeout(end, until - performance.now());
  }

  function end(): void {
    first = undefined;
    changes.disconnect();
    cover.remove();
  }

  function onClick({ detail, clientX: x, clientY: y }: MouseEvent): void {
    // The keyboard's clicks have no count.
    if (detail === 0) return;
    end();
    const target = targetAt(x, y);
    if (!target) return;
    first = { x, y, target, look: lookOf(target) };
    changes.observe(document.body, { subtree: true, childList: true, characterData: true, attributes: true });
    lastFor(DOUBLE_TAP_MS);
    watch(first);
  }

  addEventListener("click", (event) => (event.target === cover ? event.stopPropagation() : onClick(event)), true);
  cover.addEventListener("pointerdown", () => lastFor(PRESS_MS));
  // The focus stays where the first tap put it.
  cover.addEventListener("mousedown", (event) => event.preventDefault());
}

function targetAt(x: number, y: number): Element | undefined {
  const element = document.elementFromPoint(x, y);
  return element?.closest(".map-movable") ?? element?.closest(CONTROLS) ?? undefined;
}

/** React keeps an element while its meaning changes. One whose words stay the same too says what it is for in `data-for`. */
function lookOf(target: Element): string {
  // A map that has moved has another place under the finger.
  const layer = target.querySelector<SVGElement>(".map-layer");
  if (layer) return `${layer.style.transform} ${target.getBoundingClientRect().top}`;
  const said = ["aria-label", "data-for"].map((name) => target.getAttribute(name));
  // A wizard's steps are entries in the history.
  return JSON.stringify([target.textContent, said, history.state]);
}
