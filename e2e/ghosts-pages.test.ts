import { expect, test } from "vitest";
import { makeHexTerritories, ringOf } from "../src/maps/hexes.ts";
import {
  button,
  DESKTOP,
  heading,
  inspect,
  openClub,
  PHONE,
  pressAndAgree,
  tab,
  territory,
} from "./support/browser.ts";

const FEATURES = { A2: ["command-bastion"], C3: ["hive-city"] };
const territories = makeHexTerritories([0, 1, 2].flatMap(ringOf)).map((each) => ({
  ...each,
  features: FEATURES[each.id],
}));

/** Anvil attacks Rustjaw at A3, and can reach Vesper at A4 only by winning there. */
const twoAttacks = {
  rules: "ghosts",
  map: { territories },
  players: [
    { id: "anvil", name: "Anvil", faction: "space-marines", start: "A2" },
    { id: "rustjaw", name: "Rustjaw", faction: "orks", start: "A3" },
    { id: "vesper", name: "Vesper", faction: "witch-hunters", start: "A4" },
  ],
  actions: [{ type: "plan", player: "anvil", from: "A2", steps: ["A3", "A4"] }, { type: "close-orders" }],
};

async function playEarly() {
  const { visit, start } = await openClub();
  const game = await start(twoAttacks);
  const [anvil, vesper] = [await visit(game.link("anvil")), await visit(game.link("vesper"))];
  await vesper.getByRole("link", { name: "You can play 1 later battle early" }).tap();
  await vesper.getByRole("listitem").filter({ hasText: "Later step" }).getByRole("link", { name: "A4" }).tap();
  await vesper.getByText("Anvil’s force has not got here yet.").waitFor();
  return { game, visit, anvil, vesper };
}

async function agreeThatAnvilWon(anvil, vesper) {
  await vesper.getByLabel("Anvil won").tap();
  await button(vesper, "Send it to my opponent to confirm").tap();
  await button(anvil, "Confirm").tap();
  await vesper.getByText("Result held", { exact: true }).waitFor();
}

test("a later battle played early is held, and counts when the force gets there", async () => {
  const { game, visit, anvil, vesper } = await playEarly();
  await game.act({ type: "roll-bastion", player: "anvil", battle: "anvil/2", early: true, dice: [4, 1, 3] });
  await tab(anvil, "Battles").tap();
  await inspect(anvil, "ghosts-early-list");
  await anvil.getByRole("link", { name: "A4" }).tap();
  await anvil.getByLabel("Unit").fill("Terminators");
  await anvil.getByLabel("Special rule").selectOption({ label: "Fleet" });
  await inspect(anvil, "ghosts-grant");
  await button(anvil, "Give it the rule").tap();
  await vesper.getByText("Terminators: Fleet").waitFor();
  await agreeThatAnvilWon(anvil, vesper);
  await inspect(vesper, "ghosts-held");

  await game.act({ type: "report", battle: "anvil/1", winner: "anvil" });
  await game.act({ type: "close-battles" });
  await tab(anvil, "Now").tap();
  await heading(anvil, "Your turn to conquer").waitFor();
  expect(await anvil.getByLabel("Target (2 attempts left)").getByRole("option").allInnerTexts()).toEqual([
    "A3 · 35 in 36 (97%)",
    "A4 · 21 in 36 (58%)",
  ]);

  const wall = await visit(game.link("spectator", "/meeting"), DESKTOP);
  await anvil.getByLabel("Target (2 attempts left)").selectOption({ index: 1 });
  await wall.getByText("Anvil has picked A4.").waitFor();
  expect(await territory(wall, "A4").getAttribute("aria-pressed")).toBe("true");
  await inspect(wall, "ghosts-picked");
  await game.act({ type: "conquer", player: "anvil", battle: "anvil/1", territory: "A3", dice: [6, 6] });
  await expect.poll(() => territory(wall, "A3").getAttribute("aria-pressed")).toBe("true");
  await game.act({ type: "pass", player: "anvil" });
  await game.act({ type: "end-round" });
  await button(wall, "Show it before").click();
  await game.act({ type: "plan", player: "anvil", from: "A2", steps: ["B2"] });
  for (const type of ["close-orders", "close-battles", "end-round"]) await game.act({ type });
  await heading(wall, "The meeting of round 2").waitFor();
  expect(await button(wall, "Show it before").getAttribute("aria-pressed")).toBe("false");
});

test("a later battle played early is a friendly if its step lapses", async () => {
  const { game, anvil, vesper } = await playEarly();
  await agreeThatAnvilWon(anvil, vesper);
  await game.act({ type: "report", battle: "anvil/1", draw: true });
  await vesper.getByText("this result changes nothing on the map").waitFor();
  await inspect(vesper, "ghosts-friendly");
  await game.act({ type: "close-battles" });
  await anvil.getByText("No sector changes hands this round.").waitFor();
});

test("one laptop is enough: the organiser reports, counter-attacks and takes a sector for the players", async () => {
  const { visit, start } = await openClub();
  const actions = [{ type: "plan", player: "rustjaw", from: "A3", steps: [], reserve: 1 }, ...twoAttacks.actions];
  const game = await start({ ...twoAttacks, options: { cededBy: "winner" }, actions });
  const organiser = await visit(game.link("organiser"), DESKTOP);
  for (const battle of ["A3", "A3 (counter-attack)"]) {
    await organiser.getByRole("link", { name: battle, exact: true }).click();
    await organiser.getByLabel("Rustjaw won").click();
    await button(organiser, "Enter the result").click();
    await heading(organiser, "Rustjaw won a full victory").waitFor();
    await tab(organiser, "Now").click();
    if (battle === "A3") await button(organiser, "Counter-attack").click();
  }
  await heading(organiser, "Choose a sector to take from Anvil").waitFor();
  await territory(organiser, "A2").click();
  await button(organiser, "Take A2").click();
  await button(organiser, "Open the meeting").click();
  await button(organiser, "End round 1").waitFor();
  await tab(organiser, "Meeting").click();
  await expect.poll(() => organiser.getByRole("table").getByRole("img").count()).toBeGreaterThanOrEqual(3);
  await inspect(organiser, "ghosts-ties");
  await button(organiser, "End round 1").click();
  await organiser.getByText("Anvil has no sector left, and is out.").waitFor();
  await heading(await visit(game.link("anvil")), "You are out of the campaign").waitFor();
});

test("an auto-battle that the opponent refuses rolls no dice, and the battle can still be played", async () => {
  const { visit, start } = await openClub();
  const game = await start(twoAttacks);
  const [anvil, rustjaw] = [await visit(game.link("anvil", "/battles/anvil/1")), await visit(game.link("rustjaw"))];
  await button(anvil, "Propose an auto-battle").tap();
  await button(rustjaw, "Decline").tap();
  await button(anvil, "Propose an auto-battle").waitFor();
  await anvil.getByLabel("I won").tap();
  await button(anvil, "Send it to my opponent to confirm").tap();
  await button(rustjaw, "Confirm").tap();
  await heading(anvil, "Anvil won a full victory").waitFor();

  await game.act({ type: "report", battle: "anvil/2", draw: true });
  await game.act({ type: "close-battles" });
  await tab(anvil, "Now").tap();
  await pressAndAgree(anvil, "Pass");
  await rustjaw.getByText("No sector changes hands this round.").waitFor();
});

test("the demo fits a phone in Russian and in the dark", async () => {
  const { server, visit } = await openClub();
  const { id, tokens } = (await server.api("/demos/ghosts", "", {})).body;
  const page = await visit(`/g/${id}#${tokens.organiser}`, { ...PHONE, locale: "ru-RU", colorScheme: "dark" });
  await page.getByText("Условные обозначения").tap();
  await inspect(page, "ghosts-ru-legend");
  for (const [name, label] of Object.entries({ battles: "Битвы", meeting: "Сбор", rules: "Правила" })) {
    await tab(page, label).tap();
    await page.getByRole("heading", { level: 1, name: label.replace("Сбор", "Собрание") }).waitFor();
    await inspect(page, `ghosts-ru-${name}`);
  }
  await page.setViewportSize({ width: 320, height: 640 });
  await tab(page, "Клуб").tap();
  const fits = (link) => parseFloat(getComputedStyle(link).fontSize) >= 12 && link.scrollWidth <= link.clientWidth;
  const tabs = await page.getByRole("navigation").getByRole("link").all();
  expect(await Promise.all(tabs.map((each) => each.evaluate(fits)))).toEqual(Array(5).fill(true));
  await inspect(page, "ghosts-ru-club");
});
