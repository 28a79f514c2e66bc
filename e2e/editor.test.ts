import { expect, test } from "vitest";
import { layerOf, tmx } from "../src/maps/testing/tiled.ts";
import { button, DESKTOP, heading, inspect, openClub, PHONE, territory } from "./support/browser.ts";
import {
  checks,
  clickPlot,
  drag,
  onPlot,
  onSheet,
  savedMap,
  sketch,
  tally,
  tool,
  touch,
  upload,
} from "./support/editor.ts";

const byId = ({ territories }) => Object.fromEntries(territories.map((each) => [each.id, each]));
const warning = (page, words) => checks(page).getByRole("listitem").filter({ hasText: words });

async function play(club, rules, page) {
  const map = await savedMap(page);
  const starts = map.territories.filter((each) => each.start || each.road);
  const game = await club.start({
    rules,
    map,
    players: starts.map(({ id }, seat) => ({ id: `p${seat}`, faction: "orks", start: id })),
  });
  await page.goto(game.link("organiser"));
  await territory(page, starts[0].id).waitFor();
  return map;
}

test("a map is painted, put right, kept through a reload and played", async () => {
  const club = await openClub();
  const page = await club.visit("/maps", DESKTOP);
  await heading(page, "How will you begin?").waitFor();
  await inspect(page, "editor-begin");
  await button(page, /Paint flat hexes/).click();
  const path = [0.25, 0.33, 0.41, 0.5, 0.58, 0.66].flatMap((down, row) =>
    row % 2
      ? [
          [0.75, down],
          [0.2, down],
        ]
      : [
          [0.2, down],
          [0.75, down],
        ],
  );
  const pixels = [];
  for (const point of path) pixels.push(await onSheet(page, point));
  await drag(page, ...pixels);
  await warning(page, "is not on the map").waitFor();
  const painted = await tally(page);

  await page.mouse.click(...(await onSheet(page, [0.9, 0.88])));
  await button(warning(page, "1 territory cannot be reached"), "Show me").click();
  expect(await page.locator("[data-flag]").count()).toBe(1);
  await button(page, "Start a campaign on this map").click();
  expect(await page.getByRole("alert").innerText()).toMatch(/Put this right first:\n“Hive city” is not on the map/i);
  await inspect(page, "editor-warnings");
  await page.keyboard.press("Control+z");
  await expect.poll(() => tally(page)).toBe(painted);
  await button(page, "Redo").click();

  const island = await page.locator("[data-flag]").getAttribute("data-flag");
  await tool(page, "Borders");
  for (const id of [island, "H5", "C2", "C3"]) await clickPlot(page, id);
  for (const words of ["is not on the map", "Too few starts: 0 for 4", "none of these"])
    await button(warning(page, words), "Place for me").click();
  await checks(page).getByText("The map is ready to play.").waitFor();
  await tool(page, "Place");
  await button(page, "River").click();
  await drag(page, await onPlot(page, "D1"), await onPlot(page, "D3"));
  await inspect(page, "editor-place");
  await tool(page, "Select");
  await clickPlot(page, "F4");
  await page.getByLabel("Name").fill("<b>Ash</b> Wastes");
  await inspect(page, "editor-select");

  await page.reload();
  await button(page, "Players’ view").click();
  await inspect(page, "editor-preview");
  await page.keyboard.press("Escape");
  const map = byId(await play(club, "ghosts", page));
  expect(map[island].neighbours).toEqual(["H5"]);
  expect(map.C2.neighbours.toSorted()).toEqual(["B2", "B3", "C1", "D2", "D3"]);
  expect(["D1", "D2", "D3"].map((id) => map[id].features.includes("river"))).toEqual([true, true, true]);
  expect(await territory(page, "F4").getAttribute("aria-label")).toContain("<b>Ash</b> Wastes");
  await inspect(page, "painted-game");
});

test("a finger paints, two fingers zoom, and the keys alone can do as much", async () => {
  const { visit } = await openClub();
  const page = await visit("/maps", { ...PHONE, colorScheme: "dark" });
  await button(page, /Paint pointed hexes/).tap();
  const [left, right] = [await onSheet(page, [0.34, 0.5]), await onSheet(page, [0.66, 0.5])];
  await touch(page, [left], [right]);
  await expect.poll(() => tally(page)).toBe("5 territories, 4 borders");
  const width = async () => (await territory(page, "A1").boundingBox()).width;
  const before = await width();
  await touch(
    page,
    [[150, 330]],
    [
      [150, 330],
      [240, 330],
    ],
    [
      [130, 330],
      [260, 330],
    ],
    [
      [110, 330],
      [280, 330],
    ],
  );
  await expect.poll(width).toBeGreaterThan(before * 1.4);
  expect(await tally(page)).toBe("5 territories, 4 borders");
  await tool(page, "Place");
  await page.touchscreen.tap(...(await onPlot(page, "C1")));
  await inspect(page, "editor-phone");

  await tool(page, "Paint");
  await button(page, "Redo").focus();
  for (const key of ["Tab", "ArrowDown", "Enter", "Shift+ArrowRight", "Shift+ArrowRight"])
    await page.keyboard.press(key);
  await expect.poll(() => tally(page)).toMatch(/^8 territories/);
  await page.keyboard.press("Control+z");
  await expect.poll(() => tally(page)).toMatch(/^7 territories/);
  expect(byId(await savedMap(page)).C1.features).toEqual(["hive-city"]);
});

test("districts traced on a picture fit each other, and the picture stays as the backdrop", async () => {
  const club = await openClub();
  const page = await club.visit("/maps", DESKTOP);
  await page.getByLabel("Campaign").selectOption("vogen");
  await page.getByLabel("Players").selectOption("2");
  await upload(page, /Trace a picture/, "notes.png", "no picture");
  expect(await page.getByRole("alert").innerText()).toMatch(/notes.png cannot be used.*JPEG or PNG/s);
  await upload(page, /Trace a picture/, "club.png", sketch());
  async function trace(corners, closed = true) {
    const points = corners.split(" ").map((pair) => pair.split(",").map((share) => share / 100));
    for (const point of closed ? [...points, points[0]] : points)
      await page.mouse.click(...(await onSheet(page, point)));
  }
  await trace("10,20 24,12 38,12 41,34 38,52 8,50");
  await page.getByLabel("Name").fill("The Crags");
  await trace("30,14 66,13 63,47 30,52");
  await trace("60,14 90,22 93,48 55,50");
  await trace("8,45 45,45 44,88 12,84");
  await trace("35,40 68,40 66,89 40,88");
  await trace("60,40 93,48 89,83 62,89");
  await expect.poll(() => tally(page)).toMatch(/^6 territories/);
  await trace("20,92 30,97 30,92 20,97", false);
  await page.reload();
  await button(page, "Finish the district").click();
  expect(await page.getByRole("alert").innerText()).toMatch(/crosses itself/);
  await inspect(page, "editor-trace");
  await page.keyboard.press("Escape");

  await tool(page, "Corners");
  await clickPlot(page, "1");
  const before = byId(await savedMap(page));
  await drag(page, await onSheet(page, [0.41, 0.34]), await onSheet(page, [0.45, 0.3]));
  await inspect(page, "editor-corners");
  const moved = byId(await savedMap(page));
  const corner = moved[1].shape.find((point) => !before[1].shape.some((old) => `${old}` === `${point}`));
  expect(moved[2].shape).toContainEqual(corner);
  await button(page, "Delete this corner").click();
  expect(byId(await savedMap(page))[2].shape).not.toContainEqual(corner);

  for (const words of ["Too few starts", "no locations"]) await button(warning(page, words), "Place for me").click();
  await checks(page).getByText("The map is ready to play.").waitFor();
  const map = await play(club, "vogen", page);
  expect(byId(map)[1]).toMatchObject({ name: "The Crags", neighbours: ["2", "4"] });
  expect(await page.locator("image").getAttribute("href")).toBe(map.backdrop.image);
  await inspect(page, "traced-game");
});

test("a Tiled map is opened with its names, and a file that is no such map says why", async () => {
  const club = await openClub();
  const page = await club.visit("/maps", DESKTOP);
  const rows = [".11111.", "111111.", "1111111", "111111.", ".11111."];
  await upload(page, /Open a file/, "town.tmx", tmx(rows, { orientation: "isometric" }));
  expect(await page.getByRole("alert").innerText()).toMatch(/town.tmx cannot be used.*only hexagonal/s);
  const inside = `${layerOf(rows)}<objectgroup><object name="Пепелище" x="112" y="64"><properties><property name="feature" value="Hive City"/></properties></object></objectgroup>`;
  await upload(page, /Open a file/, "town.tmx", tmx(rows, { staggeraxis: "y", inside }));
  await expect.poll(() => tally(page)).toMatch(/^29 territories/);
  for (const words of ["Too few starts", "none of these"]) await button(warning(page, words), "Place for me").click();
  await play(club, "ghosts", page);
  expect(await territory(page, "D3").getAttribute("aria-label")).toMatch(/^Пепелище/);
  await inspect(page, "tiled-game");
});

test("the editor's map goes into the wizard, is changed there, and is the one that the campaign starts on", async () => {
  const { server, visit } = await openClub();
  const page = await visit("/maps", PHONE);
  await page.getByLabel("Campaign").selectOption("vogen");
  await upload(page, /Open a file/, "town.tmx", tmx(Array(4).fill("1111")));
  for (const words of ["Too few starts", "no locations"]) await button(warning(page, words), "Place for me").tap();
  await button(page, "Start a campaign on this map").tap();
  await page.getByLabel("Host link or key").fill(server.hostKey);
  await button(page, "Go on").tap();
  for (const [row, name] of ["Ann", "Bo", "Cy"].entries()) {
    await page.getByLabel(`Player ${row + 1}: name`).fill(name);
    await page.getByLabel(`Player ${row + 1}: faction`).selectOption("orks");
  }
  for (const name of ["Next", "Next"]) await button(page, name).tap();
  await button(page, "Go back to the usual map").waitFor();

  await button(page, "Edit the map, or use your own").tap();
  await expect.poll(() => tally(page)).toMatch(/^16 territories/);
  await page.touchscreen.tap(...(await onPlot(page, "B2")));
  await page.getByRole("dialog").getByLabel("Name").fill("Tanners’ Yard");
  // Neither a file picker that is dismissed nor Escape in a dialog on top closes the editor.
  await button(page, "New or open…").tap();
  await page.getByLabel(/Open a file/).dispatchEvent("cancel");
  await inspect(page, "editor-begin-again");
  expect(await page.getByRole("dialog").count()).toBe(2);
  await page.keyboard.press("Escape");
  await expect.poll(() => page.getByRole("dialog").count()).toBe(1);
  await inspect(page, "editor-in-wizard");

  await page.reload();
  for (const name of ["Edit the map, or use your own", "Use this map", "Start the campaign"])
    await button(page, name).tap();
  const [, id, token] = /g\/(\w+)#(.+)/.exec(await page.getByLabel("Link: Spectator").inputValue());
  const { map } = (await server.api(`/games/${id}/record`, token)).body;
  expect(map.territories).toHaveLength(16);
  expect(byId(map).B2.name).toBe("Tanners’ Yard");
});
