import { expect, test } from "vitest";
import { makeHexTerritories, ringOf } from "../src/maps/hexes.ts";
import { place, streetRecord } from "../src/rules/vogen/testing/street.ts";
import { button, DESKTOP, heading, inspect, openClub, PHONE, tab, territory } from "./support/browser.ts";
import { goOn, openWizard, startCampaign, valuesOf } from "./support/wizard.ts";

const territories = makeHexTerritories([0, 1, 2].flatMap(ringOf)).map((each) => ({
  ...each,
  features: each.id === "C3" ? ["hive-city"] : undefined,
}));

test("a typed list is kept for its seat and is the one that is locked, and a report outlasts its round", async () => {
  const { server, visit, start } = await openClub();
  const game = await start(
    streetRecord("gibbet-hill@red a@blue", { actions: [place("red", "a"), { type: "close-orders" }] }),
  );
  const page = await visit(game.link("red", "/battles/a"));
  const box = page.getByLabel("Paste or type the list");
  await box.fill("Veterans - 155 // the old guard");

  await page.goto(game.link("organiser", "/battles/a"));
  await expect.poll(() => box.evaluateAll((all) => all.map(({ value }) => value))).toEqual(["", ""]);
  await page.goto(game.link("red", "/battles/a"));
  await button(page, "Check the list").tap();
  await button(page, "Hand in another").waitFor();
  await page.reload();
  await button(page, "Hand in another").tap();
  expect(await box.inputValue()).toBe("Veterans - 155 // the old guard");

  await box.fill("See you on Friday");
  await button(page, "Lock my list").tap();
  await page.getByText("Nothing is locked, because").waitFor();
  await box.fill("Ogryns - 9,000");
  await tab(page, "Now").tap();
  await button(page, "Lock my list").tap();
  await page.getByRole("dialog").getByText("It still has 1 problem").waitFor();
  await expect.poll(() => page.locator("[aria-disabled=true]").count()).toBe(0);
  await inspect(page, "lock-typed-list");
  await button(page.getByRole("dialog"), "Lock my list").tap();
  await heading(page, /^Write a list/).waitFor({ state: "detached" });
  await page.goto(game.link("red", "/battles/a"));
  await expect.poll(() => page.locator(".list-unit bdi").allInnerTexts()).toEqual(["Ogryns"]);

  await button(page, "Write a report").tap();
  const buffer = await page.screenshot({ type: "jpeg", scale: "css" });
  const photo = (name) => ({ name, mimeType: "image/jpeg", buffer: name === "torn" ? Buffer.from("torn") : buffer });
  await page.getByLabel(/^Photos/).setInputFiles(["torn", "1", "2", "3", "4", "fifth"].map(photo));
  await page.getByText("“fifth” was left out").scrollIntoViewIfNeeded();
  await page.getByText("cannot read “torn”").waitFor();
  await inspect(page, "photos-left-out");
  const report = page.getByLabel("How did it go?");
  await report.fill("We held");
  await game.act({ type: "report", battle: "a", winner: "red" });
  await game.act({ type: "end-round" });
  await heading(page, /^Your report of .*, round 1$/).waitFor();
  await page.keyboard.type(" the gate.");
  await page.reload();
  await page.getByAltText("Photo 4").waitFor();
  await inspect(page, "report-after-round");
  await button(page, "Add to the chronicle").tap();
  await report.waitFor({ state: "detached" });
  const { reports } = (await server.api(`/games/${game.id}/reports`, game.tokens.spectator)).body;
  expect(reports).toMatchObject([{ round: 1, text: "We held the gate.", photos: { length: 4 } }]);
});

test("a change of plan that comes too late is told of, and the roll call keeps its ticks", async () => {
  const { visit, start } = await openClub();
  const game = await start({
    rules: "ghosts",
    map: { territories },
    players: [
      { id: "anvil", name: "Anvil", faction: "space-marines", start: "A2" },
      { id: "rustjaw", name: "Rustjaw", faction: "orks", start: "A3", colour: "red" },
    ],
    actions: [{ type: "plan", player: "anvil", from: "A2", steps: [], reserve: 0 }],
  });
  const anvil = await visit(game.link("anvil"));
  await button(anvil, "Change my plan").tap();
  await territory(anvil, "A3").tap();
  await game.act({ type: "plan", player: "rustjaw", from: "A3", steps: [] });
  const told = anvil.getByRole("alert").filter({ hasText: "Orders closed before" });
  expect(await told.innerText()).toMatch(/Not handed in for Anvil: A2 → A3,.*The earlier plan stands: A2,/s);
  await inspect(anvil, "plan-missed");
  await button(told, "Close").tap();
  await told.waitFor({ state: "detached" });

  const organiser = await visit(game.link("organiser"), DESKTOP);
  const tick = organiser.locator(".ghosts-roll-call").getByLabel("Rustjaw");
  await tick.check();
  await tab(organiser, "Standings").click();
  await tab(organiser, "Now").click();
  await organiser.reload();
  expect(await tick.isChecked()).toBe(true);
  const marks = organiser.locator(".ghosts-roll-call .map-mark-disc");
  expect(await marks.evaluateAll((all) => all.map((each) => each.getAttribute("fill")))).toEqual([
    "#1763c6",
    "#d1341f",
  ]);
});

test.each([
  ["vogen", 2, PHONE],
  ["ghosts", 3, DESKTOP],
])("the %s wizard keeps typed rules and hand-set starts, and Back goes back a step", async (rules, steps, device) => {
  const page = await openWizard(await openClub(), rules, device);
  for (const [row, name] of ["Ana", "Bob", "Cat"].entries()) {
    await page.getByLabel(`Player ${row + 1}: name`).fill(name);
    await page.getByLabel(`Player ${row + 1}: faction`).selectOption("orks");
  }
  const typed = `extends: ${rules}\nname: Ours\n`;
  await button(page, "Use house rules").click();
  await page.getByRole("dialog").getByRole("textbox").fill(typed);
  await button(page, "Use these rules").click();
  await button(page, "Go back to the usual rules").click();
  await button(page, "Use house rules").click();
  expect(await page.getByRole("dialog").getByRole("textbox").inputValue()).toBe(typed);
  await page.keyboard.press("Escape");

  await goOn(page, steps);
  const starts = () =>
    Promise.all(["Ana", "Bob", "Cat"].map((name) => page.getByLabel(`Where ${name} starts`).inputValue()));
  await page.getByLabel("Where Ana starts").selectOption((await starts())[1]);
  const chosen = await starts();
  for (let step = steps; step > 0; step -= 1) {
    await page.goBack();
    await heading(page, new RegExp(`^Step ${step} of`)).waitFor();
  }
  await page.getByLabel("Player 1: colour").selectOption("blue");
  expect((await valuesOf(page, "colour")).slice(0, 3)).toEqual(["blue", "red", "yellow"]);

  await page.getByLabel("Player 3: name").fill("");
  await page.goForward();
  await page.waitForFunction(() => !history.state?.step);
  await page.getByLabel("Player 3: name").fill("Cat");
  await goOn(page, steps);
  await page.reload();
  expect(await starts()).toEqual(chosen);
  await inspect(page, `wizard-kept-${rules}`);
  const { sent } = await startCampaign(page);
  expect(sent.players.find(({ name }) => name === "Ana")).toMatchObject({ colour: "blue", start: chosen[0] });
});
