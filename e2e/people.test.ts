import { expect, test } from "vitest";
import { makeHexTerritories, ringOf } from "../src/maps/hexes.ts";
import { button, DESKTOP, heading, inspect, openClub, pressAndAgree, tab } from "./support/browser.ts";
import { campaign, city } from "./support/vogen.ts";

const choose = (scope, name, option) => scope.getByRole("combobox", { name }).selectOption(option);
const type = (scope, name, words) => scope.getByRole("textbox", { name }).fill(words);

test("Vogen, on a phone: a late joiner defends a garrison, with a bonus, and a seat changes hands", async () => {
  const club = await openClub();
  const prize = city.territories.find(({ location }) => location === "arbites-precinct");
  const game = await club.start(campaign({ Anvil: prize.neighbours[0], Rustjaw: prize.id }));
  await game.act({ type: "place", player: "anvil", territory: prize.id });
  await game.act({ type: "close-orders" });
  const organiser = await club.visit(game.link("organiser", "/club/people"));
  const dialog = organiser.getByRole("dialog");

  await button(organiser, "Add a player").click();
  await type(dialog, "Name", "Vesper");
  await choose(dialog, "Faction", "eldar");
  await dialog.locator(".people-map svg").first().scrollIntoViewIfNeeded();
  await inspect(organiser, "people-join");
  await button(dialog, "Add a player").click();
  const link = await dialog.getByRole("textbox", { name: "Link: Vesper" }).inputValue();
  await inspect(organiser, "people-link");
  await button(dialog, "Close").click();

  await button(organiser, "Withdraw: Rustjaw").click();
  await dialog.getByText("Anvil wins by forfeit").waitFor();
  expect(await dialog.getByRole("status").innerText()).toContain("4 → 0");
  await inspect(organiser, "people-withdraw");
  await dialog.getByRole("radio", { name: "It stays as a garrison" }).check();
  await choose(dialog, "Volunteer", "vesper");
  await dialog.getByText("Vesper plays the garrison against Anvil").waitFor();
  await button(dialog, "Withdraw").click();
  await organiser.getByText("garrison, defended by Vesper").waitFor();
  await inspect(organiser, "people-seats");

  await button(organiser, "Hand over: Anvil").click();
  await type(dialog, "New player’s name", "Kestrel");
  await button(dialog, "Hand over").click();
  const kestrel = new URL(await dialog.getByRole("textbox", { name: "Link: Kestrel" }).inputValue()).hash.slice(1);
  expect((await club.server.api(`/games/${game.id}`, game.tokens.players.anvil)).status).toBe(401);
  await button(dialog, "Close").click();

  await tab(organiser, "Club").click();
  await organiser.getByRole("link", { name: "Overrule the map" }).click();
  await organiser.getByRole("radio", { name: "A bonus for one battle" }).check();
  await choose(organiser, "Battle and side", `${prize.id} rustjaw`);
  await organiser.getByRole("spinbutton").fill("250");
  await type(organiser, "Reason", "A borrowed army");
  await inspect(organiser, "people-bonus");
  await button(organiser, "Overrule").click();
  await organiser.getByText("The organiser overrules: “A borrowed army”").waitFor();
  await inspect(organiser, "people-log");

  const { pathname, hash } = new URL(link);
  const vesper = await club.visit(pathname + hash);
  await heading(vesper, "Write a list of 1,750 points").waitFor();
  await inspect(vesper, "people-volunteer");
  await pressAndAgree(vesper, "Lock Rustjaw’s list");
  await button(vesper, "Lock Rustjaw’s list").first().waitFor({ state: "detached" });
  await club.server.api(`/games/${game.id}/actions`, kestrel, { type: "report", battle: prize.id, winner: "anvil" });
  await button(vesper, "Confirm").click();
  await button(vesper, "Confirm").waitFor({ state: "detached" });
  await game.act({ type: "end-round" });
  await game.act({ type: "pass", player: "anvil" });
  await heading(vesper, "Your move").waitFor();
  await game.expectToReplay();
});

test("Ghosts, on a desktop: a withdrawal, a return, a joiner, and an overrule in place of an amendment", async () => {
  const club = await openClub();
  const territories = makeHexTerritories([0, 1, 2].flatMap(ringOf)).map((each) => ({
    ...each,
    features: each.id === "C3" ? ["hive-city"] : [],
  }));
  const game = await club.start({
    rules: "ghosts",
    map: { territories },
    players: [
      { id: "anvil", name: "Anvil", faction: "space-marines", start: "A2" },
      { id: "rustjaw", name: "Rustjaw", faction: "orks", start: "A3" },
    ],
    actions: [
      { type: "plan", player: "anvil", from: "A2", steps: ["A3"] },
      { type: "close-orders" },
      { type: "report", battle: "anvil/1", draw: true },
      { type: "close-battles", dice: [6, 1] },
      { type: "end-round" },
    ],
  });
  await game.act({ type: "plan", player: "anvil", from: "A2", steps: ["A3"] });
  const organiser = await club.visit(game.link("organiser", "/club/people"), DESKTOP);
  const rustjaw = await club.visit(game.link("rustjaw"));
  const dialog = organiser.getByRole("dialog");

  await button(organiser, "Withdraw: Rustjaw").click();
  await dialog.getByText("will be asked to plan again").waitFor();
  await inspect(organiser, "people-desk-withdraw");
  await button(dialog, "Withdraw").click();
  await heading(rustjaw, "You have withdrawn from the campaign").waitFor();
  await inspect(rustjaw, "people-withdrawn");

  await button(organiser, "Add a player").click();
  await type(dialog, "Name", "Vesper");
  await choose(dialog, "Faction", "eldar");
  await dialog.locator(".people-map svg").first().waitFor();
  await inspect(organiser, "people-desk-join");
  await button(dialog, "Add a player").click();
  await dialog.getByRole("textbox", { name: "Link: Vesper" }).waitFor();
  await button(dialog, "Close").click();
  await organiser.locator("[aria-disabled=true]").first().waitFor({ state: "detached" });
  await inspect(organiser, "people-desk-seats");
  await button(organiser, "Bring back: Rustjaw").click();
  await button(dialog, "Bring back").click();
  await heading(rustjaw, "Plan your march").waitFor();

  await tab(organiser, "Log").click();
  await button(organiser, "Put right").last().click();
  await choose(dialog, "What should have happened?", "Nothing: strike it out");
  await dialog.getByRole("link", { name: "Overrule the map as it stands instead" }).click();
  await organiser.getByRole("radio", { name: "A facility or terrain" }).check();
  await choose(organiser, "Territory", "A2");
  await choose(organiser, "Add or remove", "manufactorum");
  await type(organiser, "Reason", "Built in the story");
  await inspect(organiser, "people-desk-overrule");
  await button(organiser, "Overrule").click();
  await organiser.getByText("A2 gains: Manufactorum").waitFor();
  await expect
    .poll(() => rustjaw.locator('[data-territory="A2"]').getAttribute("aria-label"))
    .toContain("Manufactorum");
  await game.expectToReplay();
});
