import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import { newFolder } from "../src/store/testing/databases.ts";
import { button, DESKTOP, inspect, openClub, pressAndAgree } from "./support/browser.ts";
import { warroom } from "./support/command.ts";
import { HOST_KEY, keenPlayer, serveOn, settingsFor } from "./support/players.ts";
import { campaign, city } from "./support/vogen.ts";

const run = async (data, ...args) => warroom([...args, "--data", data], await settingsFor(data));

/** Has each of the players act again and again until the work is done. */
async function during(work, players, act) {
  let done = false;
  const playing = players.map(async (player) => {
    while (!done) await Promise.all([act(player), setTimeout(25)]);
  });
  return (await Promise.all([work.finally(() => (done = true)), ...playing]))[0];
}

test("a club is backed up and restored while it plays, and what a restore replaces is kept", async () => {
  const [data, file] = [newFolder(), join(newFolder(), "club.jsonl.gz")];
  const server = await serveOn(data);
  const players = [await keenPlayer(server), await keenPlayer(server)];
  const [first] = players;
  await first.play(server);
  const backup = await during(run(data, "backup", file), players, (player) => player.play(server));
  expect(backup).toMatchObject({ status: 0, stdout: expect.stringContaining("Copied 2 games") });
  await first.play(server);
  const latest = first.acknowledged;

  const refused = await run(data, "restore", file);
  expect(refused).toMatchObject({ status: 1, stderr: expect.stringContaining("already has 2 games") });
  expect(await first.stored(server)).toBe(latest);

  const late = await keenPlayer(server);
  const answers = new Set();
  const restored = await during(run(data, "restore", file, "--replace"), [late], async (player) => {
    const { version, error } = await player.send(server);
    player.acknowledged = version ?? player.acknowledged;
    answers.add(error?.code ?? "taken");
  });
  expect(restored).toMatchObject({ status: 0, stdout: expect.stringContaining("Restored 2 games") });
  expect(["taken", "no-such-game", "game-gone"]).toEqual(expect.arrayContaining([...answers]));
  first.acknowledged = await first.stored(server);
  expect(first.acknowledged).toSatisfy((version) => version >= 1 && version < latest);
  expect(await first.play(server)).toBe(true);

  const [kept] = readdirSync(join(data, "backups")).filter((name) => name.startsWith("before-restore"));
  expect((await run(data, "restore", join(data, "backups", kept), "--replace")).status).toBe(0);
  expect([await first.stored(server), await late.stored(server)]).toEqual([latest, late.acknowledged]);
});

test("a name that ends in a slash is a folder, made if it is not there", async () => {
  const [data, folder] = [newFolder(), join(newFolder(), "copies")];
  await keenPlayer(await serveOn(data));
  expect((await run(data, "backup", `${folder}/`)).status).toBe(0);
  expect(readdirSync(folder)).toEqual([expect.stringMatching(/^warroom-.*\.jsonl\.gz$/)]);
});

test("a mistake is explained, and costs nothing", async () => {
  const [data, file] = [newFolder(), join(newFolder(), "club")];
  const failure = (status, words) => ({ status, stdout: "", stderr: expect.stringContaining(words) });
  expect(await run(data, "backup", file)).toEqual(failure(1, "has kept nothing in"));
  const server = await serveOn(data);
  const player = await keenPlayer(server);
  await player.play(server);
  await run(data, "backup", file);
  expect(await run(data, "backup", file)).toEqual(failure(1, "is there already"));
  writeFileSync(file, readFileSync(file).subarray(0, -40));
  expect(await run(data, "restore", file, "--replace")).toEqual(failure(2, "is cut short"));
  expect(await player.stored(server)).toBe(1);
});

test("--replace sets aside the last copy of a game, from which that game alone comes back", async () => {
  const [data, folder] = [newFolder(), newFolder()];
  const [file, aside] = [join(folder, "Monday.jsonl.gz"), join(folder, "Monday_002.jsonl.gz")];
  const server = await serveOn(data);
  const player = await keenPlayer(server);
  await keenPlayer(server);
  const [{ id }] = (await server.api("/host", HOST_KEY)).body.games;
  await run(data, "backup", file);
  await server.api(`/games/${id}`, HOST_KEY, undefined, "DELETE");
  expect((await run(data, "backup", file, "--replace")).stdout).toContain(`is kept as ${aside}`);
  await player.play(server);
  await run(data, "backup", file, "--replace");
  expect(readdirSync(folder)).toHaveLength(2);
  expect((await run(data, "restore", aside, "--game", id)).stdout).toContain("offers to replace every link");
  expect([(await server.api("/host", HOST_KEY)).body.games.length, await player.stored(server)]).toEqual([2, 1]);
});

test("the host brings back a deleted game, an open page follows, and every link can be replaced", async () => {
  const data = newFolder();
  const club = await openClub({ data, env: { DATABASE_URL: (await settingsFor(data)).DATABASE_URL } });
  const [one, other] = [city.territories[0], city.territories.at(-1)];
  const game = await club.start(campaign({ Anvil: one.id, Rustjaw: other.id }, { title: "Winter war" }));
  await game.act({ type: "pass", player: "anvil" });
  const player = await club.visit(game.link("anvil", "/log"));
  const passes = (name) => player.getByText(`${name} passes`);
  await passes("Anvil").waitFor();
  await club.server.api(`/games/${game.id}`, game.tokens.organiser, undefined, "DELETE");
  await button(player, "Try again").waitFor();

  const host = await club.visit(`/host#${club.server.hostKey}`);
  await host.getByRole("option", { name: "Winter war (deleted)" }).waitFor({ state: "attached" });
  await pressAndAgree(host, "Bring it back");
  await host.getByText("“Winter war” is back").waitFor();
  await button(host, "Replace every link").scrollIntoViewIfNeeded();
  await inspect(host, "backups-phone");
  await passes("Anvil").waitFor();

  // The dice's hash differs after a restore, though the version is the same.
  const dice = await club.visit(game.link("spectator", "/log/dice"));
  const hash = () => dice.getByRole("textbox").first().inputValue();
  await expect.poll(hash).toHaveLength(64);
  const before = await hash();
  const desk = await club.visit(`/host#${club.server.hostKey}`, DESKTOP);
  await pressAndAgree(desk, "Bring it back");
  await expect.poll(hash).toSatisfy((now) => now.length === 64 && now !== before);
  await button(desk, "Replace every link").scrollIntoViewIfNeeded();
  await inspect(desk, "backups-desktop");
  await pressAndAgree(desk, "Replace every link");
  await desk.waitForURL(/\/links/);
  expect((await club.server.api(`/games/${game.id}`, game.tokens.players.anvil)).status).toBe(401);
});
