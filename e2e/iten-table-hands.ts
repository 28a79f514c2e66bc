// A player's hands on the virtual table. Points are in inches.
import { expect } from "vitest";

const TABLE_SIZE = 36;
const DRAG_STEPS = 8;

export async function onScreen(page, [x, y]) {
  const box = await page.locator(".table-hands > rect").boundingBox();
  return { x: box.x + (x / TABLE_SIZE) * box.width, y: box.y + (y / TABLE_SIZE) * box.height };
}

/** The last roll arrives a moment after the position, and moves the table down the page. */
async function bringIntoView(page) {
  await page.locator("[aria-busy=true]").waitFor({ state: "detached" });
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
  await page.locator(".table-map").scrollIntoViewIfNeeded();
}

export async function tapAt(page, point) {
  await bringIntoView(page);
  const { x, y } = await onScreen(page, point);
  await page.touchscreen.tap(x, y);
}

/** Two taps on one spot, whatever is there by the second. The spot is to the right of the control's middle. */
export async function doubleTap(control) {
  const uncovered = () => control.page().locator(".tap-cover").waitFor({ state: "detached" });
  await control.tap({ trial: true });
  await uncovered();
  const { x, y, width, height } = await control.boundingBox();
  const screen = await control.page().context().newCDPSession(control.page());
  const spot = { x: x + 0.85 * width, y: y + height / 2 };
  const touches = [[spot], []];
  // Sent all at once, so that a busy machine cannot part them.
  await Promise.all(
    [...touches, ...touches].map((touchPoints) =>
      screen.send("Input.dispatchTouchEvent", { type: touchPoints.length ? "touchStart" : "touchEnd", touchPoints }),
    ),
  );
  await screen.detach();
  await uncovered();
  return spot;
}

/** With a finger on a phone, and otherwise with the mouse. `whileHeld` is called before the finger lifts. */
export async function drag(page, from, to, whileHeld) {
  await bringIntoView(page);
  const [start, end] = [await onScreen(page, from), await onScreen(page, to)];
  if (await page.evaluate(() => navigator.maxTouchPoints === 0)) {
    await page.mouse.move(start.x, start.y);
    await page.mouse.down();
    await page.mouse.move(end.x, end.y, { steps: DRAG_STEPS });
    return page.mouse.up();
  }
  const screen = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", start);
  for (let step = 1; step <= DRAG_STEPS; step += 1) {
    const share = step / DRAG_STEPS;
    await touch("touchMove", { x: start.x + (end.x - start.x) * share, y: start.y + (end.y - start.y) * share });
  }
  // A finger that lifts while still moving is a fling, and the browser spends the next tap on stopping it.
  await page.waitForTimeout(150);
  await whileHeld?.();
  await touch("touchEnd");
  await screen.detach();
}

/** Goes by Tab alone, so that what the keyboard cannot reach fails the test. */
export async function pressByKeyboard(page, control) {
  await control.waitFor();
  const focused = () => control.evaluate((element) => element === document.activeElement);
  for (let presses = 0; presses < 80 && !(await focused()); presses += 1) await page.keyboard.press("Tab");
  expect(await focused()).toBe(true);
  await expect.poll(() => control.getAttribute("aria-disabled"), { timeout: 30_000 }).not.toBe("true");
  await page.keyboard.press("Enter");
}
