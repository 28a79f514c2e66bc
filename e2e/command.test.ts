import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { LIMITS } from "../src/engine/limits.ts";
import { sampleExport } from "../src/record/testing/sample.ts";
import { CLOSE, FINAL, pass, place, win } from "../src/rules/vogen/testing/street.ts";
import { atWar, newFolder, record } from "../src/server/testing/club.ts";
import { BIN, ENV, serve } from "./support/server.ts";

function run(args, env) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...args], {
    encoding: "utf8",
    env: { ...ENV, ...env },
  });
  return { status, stdout, stderr };
}

describe("replay", () => {
  function replay(content, ...args) {
    const file = join(newFolder(), "game.json");
    writeFileSync(file, typeof content === "string" ? content : JSON.stringify(content));
    const result = run(["replay", file, ...args]);
    return { ...result, stderr: result.stderr.replaceAll(file, "FILE") };
  }
  const finished = record({
    title: "Winter",
    players: { red: { name: "Ana" } },
    actions: [place("red", "a"), CLOSE, win("a", "red"), FINAL],
  });

  test("prints the standings", () => {
    const lines = [
      "Winter · Round 1 · Campaign over",
      "",
      "Place  Player      VP  Squares",
      "    1  Ana          5        2",
      "    2  green        4        1",
      "    3  blue (out)   0        0",
      "",
      "Ana wins!",
    ];
    expect(replay(finished)).toEqual({ status: 0, stdout: `${lines.join("\n")}\n`, stderr: "" });
  });

  test("--json prints the last position", () => {
    expect(JSON.parse(replay(finished, "--json").stdout)).toMatchObject({ phase: "over", winners: ["red"] });
  });

  test("stops at a refused action, names it, and exits 1", () => {
    expect(replay(record({ actions: [pass("red"), place("blue", "b")] }))).toEqual({
      status: 1,
      stdout: "",
      stderr: "Action 2 is refused: b is out of reach: it borders none of your pins.\n",
    });
  });

  test("--trace gives a line for the opening and each action, and exits 0", () => {
    const { status, stdout } = replay(record({ actions: [7, pass("nobody"), CLOSE] }), "--trace");
    const lines = stdout.trimEnd().split("\n");
    const told = lines
      .map((line) => JSON.parse(line))
      .map(({ ok, position, error }) => [ok, position?.phase ?? error.code]);
    expect([status, ...told]).toEqual([
      0,
      [true, "orders"],
      [false, "malformed"],
      [false, "no-such-player"],
      [true, "battles"],
    ]);
  });

  test.each([
    ["players: this is missing", () => ({ ...record(), players: undefined })],
    ["not valid JSON at line 1, column 2: the text ends too early", () => "{"],
    ["it is larger than the limit of 32 MB", () => " ".repeat(LIMITS.recordBytes + 1)],
  ])("exits 2 on what is no record, even with --trace: %s", (cause, content) => {
    expect(replay(content(), "--trace")).toEqual({ status: 2, stdout: "", stderr: `FILE: ${cause}\n` });
  });

  test("exits 2 on a file that is not there", () => {
    expect(run(["replay", "no.json"])).toEqual({ status: 2, stdout: "", stderr: "no.json: there is no such file\n" });
  });

  test("says where an export's actions and log first part", () => {
    const exported = sampleExport();
    exported.actions.pop();
    expect(replay(exported)).toMatchObject({
      status: 0,
      stderr: expect.stringContaining("disagree, first at action 12."),
    });
  });

  test("speaks the language asked for", () => {
    expect(replay(finished, "--lang", "ru").stdout).toContain("Игрок");
  });
});

describe("serve", () => {
  test("listens on loopback, says how to start and how to let phones in, and stops cleanly", async () => {
    const folder = newFolder();
    const { printed, address, hostKey: key, api, stop } = await serve({ data: folder });
    expect(address).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
    for (const words of [`${address}/host#${key}`, "--host 0.0.0.0", folder]) expect(printed).toContain(words);
    expect((await api("/host", key)).headers.get("x-ratelimit-limit")).toBe(String(LIMITS.requestsAMinute));
    expect(await stop("SIGTERM")).toEqual([0, null]);
    expect(readdirSync(folder).filter((name) => readFileSync(join(folder, name)).includes(key))).toEqual([]);
  });

  test("takes its key, address and rate limit from the environment, and never prints the key", async () => {
    const env = { WARROOM_HOST_KEY: "our-own-key", WARROOM_PUBLIC_URL: "club.test", WARROOM_RATE_LIMIT: "off" };
    const { printed, api } = await serve({ env });
    const { body, headers } = await api("/host", "our-own-key");
    expect([body.address, headers.has("x-ratelimit-limit")]).toEqual(["http://club.test", false]);
    expect(printed).not.toContain("our-own-key");
  });

  test("says so when its port is in use", async () => {
    const { port } = new URL((await serve()).address);
    const { status, stderr } = run(["serve", "--port", port, "--data", newFolder()]);
    expect([status, stderr]).toEqual([1, expect.stringContaining(`Port ${port} is in use.`)]);
  });

  test("names a setting that cannot be meant", () => {
    const { status, stderr } = run(["serve", "--port", "0", "--data", newFolder()], { WARROOM_TELEGRAM_TOKEN: "oops" });
    expect([status, stderr]).toEqual([2, "WARROOM_TELEGRAM_TOKEN is not a bot's token\n"]);
  });

  test("says so when its data is no database", () => {
    const folder = newFolder();
    writeFileSync(join(folder, "warroom.sqlite"), "These are the minutes of the last meeting.");
    const { status, stderr } = run(["serve", "--port", "0", "--data", folder]);
    expect([status, stderr]).toEqual([1, `Warroom cannot keep its games in ${folder}: file is not a database\n`]);
  });

  test("after a kill has every acknowledged action, proposal and link, and the first host key", async () => {
    const folder = newFolder();
    const first = await serve({ data: folder });
    const { id, tokens } = (await first.api("/games", first.hostKey, atWar())).body;
    const game = `/games/${id}`;
    const link = (await first.api(`${game}/links`, tokens.organiser, { role: "player", player: "blue" })).body;
    await first.api(`${game}/actions`, tokens.organiser, win("gibbet-hill", "red"));
    const { proposal, ...last } = (await first.api(`${game}/actions`, tokens.players.red, win("a", "red"))).body;
    await first.stop("SIGKILL");

    const { api } = await serve({ data: folder });
    expect((await api(game, tokens.spectator)).body).toEqual(last);
    expect((await api(`${game}/proposals/${proposal}/confirm`, link.token, {})).body.version).toBe(7);
    expect((await api("/host", first.hostKey)).body.games).toMatchObject([{ id }]);
  });

  test("--forget-host-keys leaves only the key that it prints", async () => {
    const folder = newFolder();
    const first = await serve({ data: folder });
    await first.stop("SIGTERM");
    const { api, hostKey: key } = await serve({ data: folder, args: ["--forget-host-keys"] });
    expect([(await api("/host", first.hostKey)).status, (await api("/host", key)).status]).toEqual([401, 200]);
  });
});
