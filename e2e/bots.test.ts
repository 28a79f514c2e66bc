import { expect, test } from "vitest";
import { SPEAKERS } from "../src/messages/speakers.ts";
import { place } from "../src/rules/vogen/testing/street.ts";
import { button, DESKTOP, heading, inspect, openClub, PHONE, pressAndAgree, tab } from "./support/browser.ts";
import { campaign, neighboursOf } from "./support/vogen.ts";

const see = (scope, words) => scope.getByText(words).first().waitFor();
const logOf = async (server, id, token) => (await server.api(`/games/${id}/log`, token)).body.log;
const linkOf = (page) => /g\/(\w+)[^#]*#(.+)/.exec(page.url()).slice(1);

test("two taps in the wizard start a skirmish against a bot, whose moves come one by one", async () => {
  const { server, visit } = await openClub();
  const page = await visit(`/host#${server.hostKey}`);
  await page.getByRole("link", { name: "Set up In the Emperor’s Name" }).tap();
  await page.getByLabel("A bot that plays to win").tap();
  await inspect(page, "bot-wizard");
  await button(page, "Start now").tap();

  await see(page, "A bot plays for Blue.");
  await button(page, /initiative/).tap();
  const done = button(page, SPEAKERS.en.t("table.now.done"));
  const first = button(page, SPEAKERS.en.t("table.now.first"));
  await done.or(first).waitFor();
  if (await first.isVisible()) await first.tap();
  await pressAndAgree(page, SPEAKERS.en.t("table.now.done"));

  const moves = async () => (await logOf(server, ...linkOf(page))).filter(({ actor }) => actor.role === "bot");
  await expect.poll(async () => (await moves()).length, { timeout: 30_000 }).toBeGreaterThan(2);
  const [one, next] = (await moves()).slice(-2).map(({ at }) => Date.parse(at));
  expect(next - one).toBeGreaterThan(1000);
  await expect.poll(() => page.locator(".bot-said").innerText()).toMatch(/moves/);
  await inspect(page, "bot-skirmish");
});

test("a visitor with no key turns the demo skirmish into a game against a bot", async () => {
  const { t } = SPEAKERS.ru;
  const { server, visit } = await openClub();
  const page = await visit("/", { ...DESKTOP, locale: "ru", colorScheme: "dark" });
  await button(page, t("front.demo")).last().click();
  await button(page, t("bots.offer")).waitFor();
  await inspect(page, "bot-demo-offer");
  await button(page, t("bots.offer")).click();
  await page.locator(".bot-said").waitFor();
  await pressAndAgree(page, t("table.now.done"));
  const actors = async () => (await logOf(server, ...linkOf(page))).map(({ actor }) => actor.role);
  await expect.poll(actors, { timeout: 30_000 }).toContain("bot");
  await inspect(page, "bot-demo");

  await page.getByLabel(t("game.demo")).selectOption({ label: t("role.organiser") });
  await tab(page, t("club.links")).click();
  await button(page, t("bots.dismiss")).scrollIntoViewIfNeeded();
  expect((await page.locator("main h2").allInnerTexts()).at(-2)).toBe(t("bots.title"));
  await inspect(page, "bot-links");
  await button(page, t("bots.dismiss")).click();
  await button(page, t("bots.dismiss")).waitFor({ state: "detached" });
});

test("a bot stands in, its volunteer is told what to bring, and its opponent can play or roll", async () => {
  const { visit, start } = await openClub();
  const [home, [next]] = ["north-road", neighboursOf("north-road")];
  const game = await start(campaign({ Ana: home, Bea: next, Cai: "south-road" }, { options: { turnOrder: "fixed" } }));
  await game.act(place("ana", next));
  await game.act(place("bea", home));

  const bea = await visit(game.link("bea", "/club/people"));
  await button(bea, "Have a bot stand in for me").tap();
  await bea.getByLabel("Its battles").selectOption({ label: "Played by Cai" });
  await inspect(bea, "bot-stand-in-form");
  await button(bea, "Seat the bot").tap();
  await see(bea, "Round 1 only · Cai plays its battles.");
  await inspect(bea, "bot-stand-in");
  await game.act({ type: "close-orders" });

  const cai = await visit(game.link("cai"), { ...PHONE, colorScheme: "dark" });
  await see(cai, "North Road: you play Bea’s army against Ana. Bring 1,500 points.");
  await heading(cai, "You play for a bot").waitFor();
  await inspect(cai, "bot-volunteer");

  const ana = await visit(game.link("ana"));
  await see(ana, /A bot plays for Bea, and Cai brings/);
  await inspect(ana, "bot-opponent");
  await pressAndAgree(ana, "Suggest dice");
  await button(cai, "Confirm").waitFor();
  await inspect(cai, "bot-volunteer-asked");
  await button(cai, "Confirm").tap();
  await ana.getByRole("link", { name: /more battle/ }).waitFor({ state: "detached" });
  await pressAndAgree(ana, "Lock my list");
  await ana.getByLabel("I won").tap();
  await button(ana, SPEAKERS.en.t("battle.send-result")).tap();
  await button(cai, "Confirm").tap();
  await see(ana, "No battle is left to play");

  const organiser = await visit(game.link("organiser", "/club/people"), DESKTOP);
  await button(organiser, "Add a bot").click();
  await organiser.getByLabel("Its battles").selectOption({ label: "Settled by dice at once" });
  await button(organiser, "Seat the bot").click();
  await see(organiser, "Until further notice · Dice settle its battles.");
  await inspect(organiser, "bot-people");
  await tab(organiser, "Log").click();
  await see(organiser, "A bot stands in for Bea in round 1. Cai plays its battles.");
  await heading(organiser, "Log").waitFor();
  await inspect(organiser, "bot-log");
  await game.expectToReplay();
});

test("bots fill the seats of a Ghosts campaign from the wizard, and plan in secret", async () => {
  const { t } = SPEAKERS.ru;
  const { server, visit } = await openClub();
  const page = await visit(`/host#${server.hostKey}`, { ...PHONE, locale: "ru" });
  await page.locator('a[href="/new/ghosts"]').tap();
  await page.getByLabel(t("wizard.field.name", { number: 1 })).fill("Ana");
  await page.getByLabel(t("wizard.field.faction", { number: 1 })).selectOption("orks");
  for (let seat = 0; seat < 2; seat++) await button(page, t("bots.add")).tap();
  await page.getByLabel(t("bots.wizard.who", { number: 3 })).selectOption("random");
  await inspect(page, "bot-campaign-wizard");
  for (let step = 0; step < 3; step++) await button(page, t("wizard.next")).tap();
  await button(page, t("fair.start")).tap();
  await page.locator(".fair-heat text").first().scrollIntoViewIfNeeded();
  await inspect(page, "bot-campaign-fair");

  const created = page.waitForResponse((response) => response.request().method() === "POST");
  await button(page, t("wizard.start")).tap();
  const { id, tokens } = await (await created).json();
  const now = async () => (await server.api(`/games/${id}`, tokens.spectator)).body;
  expect((await now()).club.bots.map(({ kind }) => kind).sort()).toEqual(["good", "random"]);
  const plans = async () => (await logOf(server, id, tokens.players.ana)).filter(({ actor }) => actor.role === "bot");
  await expect.poll(async () => (await plans()).map(({ action }) => action.sealed)).toEqual([true, true]);
  await heading(page, t("links.title")).waitFor();
  await inspect(page, "bot-campaign-links");

  const ana = await visit(`/g/${id}#${tokens.players.ana}`);
  await button(ana, "Hand in a plan to stay put").tap();
  await expect.poll(async () => (await now()).position.phase).toBe("battles");
  await inspect(ana, "bot-campaign-round");
});
