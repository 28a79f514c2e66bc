import jsQR from "jsqr";
import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { seededRandom } from "../src/engine/random.ts";
import { RULE_SETS } from "../src/rules/registry.ts";
import { button, DESKTOP, heading, inspect, openClub, PHONE, pressAndAgree } from "./support/browser.ts";
import { campaign, neighboursOf } from "./support/vogen.ts";

const WALL = { viewport: { width: 1920, height: 1080 }, colorScheme: "dark" };
const AWKWARD = "=Ёж <b>&</b>";

/** A campaign some rounds in, with battles open. */
async function openCampaign(id) {
  const club = await openClub();
  const rules = RULE_SETS.get(id);
  const record = rules.demo(seededRandom("story"), "en");
  record.players[1].name = AWKWARD;
  const game = await club.start(record);
  const ask = async (path, token = game.tokens.organiser) => club.server.api(`/games/${game.id}${path}`, token);
  const { setup } = (await ask("/about")).body;
  const view = async () => rules.parsePosition(setup, (await ask("")).body.position);
  if ((await view()).phase === "orders") await game.act({ type: "close-orders" });
  const open = rules.campaign.matches(await view()).filter(({ decided, early }) => !decided && !early);

  async function finish() {
    const answer = await club.server.api(`/games/${game.id}/finish`, game.tokens.organiser, { unplayed: "defender" });
    expect(answer.body.position.phase).toBe("over");
  }
  return { ...club, game, ask, record, open, finish };
}

function keep(name, bytes) {
  if (process.env.WARROOM_SCREENSHOTS) writeFileSync(`${process.env.WARROOM_SCREENSHOTS}/${name}`, bytes);
  return bytes;
}

async function save(page, label, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, label).click()]);
  return keep(name, readFileSync(await download.path()));
}

/** How many pages it prints on, all of which must be A4. */
async function pagesOf(page, name) {
  const pdf = keep(`${name}.pdf`, await page.pdf({ preferCSSPageSize: true })).toString("latin1");
  const sizes = [...pdf.matchAll(/\/MediaBox \[0 0 (\S+) (\S+)\]/g)].map(([, ...sides]) => sides.map(Math.round));
  expect(new Set(sizes.map(String))).toEqual(new Set(["595,842"]));
  return sizes.length;
}

/** A real print dialog would keep the page from being saved as a PDF. */
const countPrints = (page) =>
  page.evaluate(() => Object.assign(window, { printed: 0, print: () => (window.printed += 1) }));
const follow = (page, name) => page.getByRole("link", { name }).click();

test.each(["vogen", "ghosts"])("%s is replayed, exported and printed", async (rules) => {
  const { visit, game, ask, record, open, server } = await openCampaign(rules);
  const page = await visit(game.link("organiser", "/club/story"), { ...DESKTOP, colorScheme: "dark" });
  await countPrints(page);
  await heading(page, /so far/).waitFor();
  const chart = page.locator(".replay-map .map-layer");
  const present = await chart.innerHTML();
  await page.getByRole("slider").fill("3");
  await heading(page, "After round 3").waitFor();
  expect(await chart.innerHTML()).not.toBe(present);
  await inspect(page, `${rules}-replay`);
  await button(page, "Replay").click();
  await heading(page, /so far/).waitFor();

  const svg = String(await save(page, "Map as SVG", `${rules}.svg`));
  expect(svg).toContain(">=Ёж &lt;b&gt;&amp;&lt;/b&gt;</text>");
  expect(svg).toContain("data:font/woff2;base64,");
  expect(svg).toContain("rgb(246, 239, 219)");
  expect(svg).not.toMatch(/class=|var\(|club\.test/);
  const png = await save(page, "Map as PNG", `${rules}.png`);
  expect(await inkOfFirstName(page, png, svg)).toBeGreaterThan(200);
  expect(Math.max(png.readUInt32BE(16), png.readUInt32BE(20))).toBe(2400);
  expect(String(await save(page, "Standings as CSV", `${rules}.csv`))).toMatch(/^\ufeff"Place".*"'=Ёж <b>/s);

  expect(await page.locator("textarea").inputValue()).toMatch(/^1\. .+ \((hive, )?(VP|Sectors): \d+, \w+: \d+\)$/m);
  await save(page, "Share the map and this text", `${rules}-shared.png`);
  await page.getByText("The text is copied").waitFor();
  await inspect(page, `${rules}-share`);

  await follow(page, "The map");
  await page.waitForFunction(() => window.printed === 1);
  await inspect(page, `${rules}-print-map`);
  expect(await pagesOf(page, `${rules}-map`)).toBe(1);

  await page.goBack();
  await follow(page, "Briefings");
  await page.waitForFunction(() => window.printed === 2);
  await inspect(page, `${rules}-briefings`);
  expect(await pagesOf(page, `${rules}-briefings`)).toBe(open.length);
  const side = page.locator(".sheet .columns .card").first();
  await side.evaluate((card) => card.append("One more special rule. ".repeat(60)));
  expect(await pagesOf(page, `${rules}-long-briefing`)).toBe(open.length);

  // This device made one link that has been revoked since, and then has its own to use again.
  const [first] = record.players;
  const issued = JSON.stringify({ [`player/${first.id}`]: "revoked" });
  await page.evaluate(([id, links]) => localStorage.setItem(`warroom.issued.${id}`, links), [game.id, issued]);
  await page.goBack();
  await follow(page, "QR cards");
  const code = page.getByRole("img", { name: `QR code: ${first.name}` });
  const token = (await scan(code)).split("#")[1];
  expect((await ask("/about", token)).body.viewer).toEqual({ role: "player", player: first.id });
  expect((await ask("", game.tokens.players[first.id])).status).toBe(200);
  await inspect(page, `${rules}-cards`);
  expect(await pagesOf(page, `${rules}-cards`)).toBe(Math.ceil(record.players.length / 6));
  await page.reload();
  expect(await scan(code)).toBe(`http://club.test:${server.port}/g/${game.id}#${token}`);
});

/** The dark pixels where the key names the leader. A font that has not loaded leaves none. */
function inkOfFirstName(page, png, svg) {
  const [height, keyTop] = [/height="(\d+)"/.exec(svg), [...svg.matchAll(/<svg [^>]* y="(\d+)"/g)].at(-1)];
  return page.evaluate(
    async ([base64, height, keyTop]) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (sign) => sign.charCodeAt(0))]));
      const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
      pen.drawImage(image, 0, 0);
      const box = [82, keyTop + 20, 80, 24].map((length) => (length * image.height) / height);
      return pen.getImageData(...box).data.filter((channel, at) => at % 4 === 0 && channel < 100).length;
    },
    [png.toString("base64"), Number(height[1]), Number(keyTop[1])],
  );
}

async function scan(code) {
  const side = 300;
  const pixels = await code.evaluate((svg, side) => {
    const { x, width } = svg.viewBox.baseVal;
    const pen = new OffscreenCanvas(side, side).getContext("2d");
    pen.fillStyle = "#fff";
    pen.fillRect(0, 0, side, side);
    pen.scale(side / width, side / width);
    pen.translate(-x, -x);
    pen.fillStyle = "#000";
    pen.fill(new Path2D(svg.querySelector("path").getAttribute("d")));
    return [...pen.getImageData(0, 0, side, side).data].filter((_, at) => at % 4 === 0).join();
  }, side);
  const greys = pixels.split(",").flatMap((grey) => [grey, grey, grey, 255]);
  return jsQR(Uint8ClampedArray.from(greys), side, side).data;
}

test.each(["vogen", "ghosts"])(
  "a battle of %s is told, and the wall follows the campaign to its end",
  async (rules) => {
    const { visit, game, ask, open, finish, server } = await openCampaign(rules);
    const [{ id, fighters }] = open;
    const wall = await visit(game.link("spectator", "/club/story/projector"), WALL);
    await heading(wall, "Battles to fight").waitFor();
    await wall.locator(".map-picture").waitFor();
    await expect.poll(() => wall.url()).not.toContain("#");
    await inspect(wall, `${rules}-projector`);

    const phone = await visit(game.link(fighters[0].player, `/battles/${id}`), PHONE);
    await button(phone, "Write a report").tap();
    await phone.getByLabel("How did it go?").fill("We held the <b>gate</b> until dusk.");
    const picker = phone.getByLabel(/^Photos/);
    await picker.setInputFiles({ name: "list.jpg", mimeType: "image/jpeg", buffer: Buffer.from("an army list") });
    await phone.getByText("cannot read “list.jpg”").waitFor();
    const shot = await wall.screenshot({ type: "jpeg" });
    const place = Buffer.from("\xff\xfe\0\x0e51.50N 0.12W", "latin1");
    const buffer = Buffer.concat([shot.subarray(0, 2), place, shot.subarray(2)]);
    await picker.setInputFiles({ name: "table.jpg", mimeType: "image/jpeg", buffer });
    await phone.getByAltText("Photo 1").waitFor();
    await button(phone, "Add to the chronicle").scrollIntoViewIfNeeded();
    await inspect(phone, `${rules}-report-form`);
    await button(phone, "Add to the chronicle").tap();
    await button(phone, /^Photo 1 by/).tap();
    const large = phone.getByRole("dialog").getByRole("img");
    await expect.poll(() => large.evaluate((image) => image.naturalWidth)).toBe(1600);
    const [{ photos }] = (await ask("/reports")).body.reports;
    const headers = { authorization: `Bearer ${game.tokens.spectator}` };
    const stored = await fetch(`${server.address}/api/games/${game.id}/photos/${photos[0]}`, { headers });
    expect(await stored.text()).not.toContain("51.50N");

    await button(phone, "Close").tap();
    await countPrints(phone);
    await follow(phone, "Print this briefing");
    await phone.waitForFunction(() => window.printed === 1);
    expect(await pagesOf(phone, `${rules}-one-briefing`)).toBe(1);

    await phone.goto(game.link(fighters[0].player, "/club/story/cards"));
    await phone.locator(".map-picture").waitFor();
    expect(await phone.getByRole("link", { name: "QR cards" }).count()).toBe(0);
    await inspect(phone, `${rules}-replay-phone`);
    await phone.close();

    await finish();
    await heading(wall, /wins!|share the win!/).waitFor();
    await inspect(wall, `${rules}-crown`);

    const desk = await visit(game.link("organiser", "/club/story/chronicle"), rules === "vogen" ? DESKTOP : PHONE);
    const told = desk.getByText("We held the <b>gate</b> until dusk.");
    await told.evaluate((text) => text.scrollIntoView({ block: "center" }));
    await desk.getByAltText(/^Photo 1 by/).waitFor();
    await inspect(desk, `${rules}-chronicle`);
    await pressAndAgree(desk, "Remove");
    await told.waitFor({ state: "detached" });
  },
);

test("the past keeps its people, and says which battles were not played", async () => {
  const { server, visit, start } = await openClub();
  const [gate, other] = ["north-road", neighboursOf("north-road")[0]];
  const attack = (player, territory) => ({ type: "place", player, territory });
  const game = await start(
    campaign({ Ann: gate, Dan: other }, { actions: [attack("ann", other), attack("dan", gate)] }),
  );
  const api = (path, token, body) => server.api(`/games/${game.id}${path}`, token, body);
  await api("/reports", game.tokens.players.ann, { round: 1, match: other, text: "A hard fight." });
  for (const battle of [other, gate])
    await game.act({ type: "report", battle, winner: battle === gate ? "dan" : "ann" });
  await game.act({ type: "end-round" });
  await game.act({ type: "hand-over", player: "ann", name: "Bea" });
  for (const action of [attack("ann", gate), { type: "close-orders" }]) await game.act(action);
  await api("/finish", game.tokens.organiser, { unplayed: "defender" });
  const { token } = (await api("/links", game.tokens.organiser, { role: "player", player: "ann" })).body;
  const unplayed = /was not played before the campaign was finished. The defender holds, .* Dan over Bea/;

  const bea = await visit(`/g/${game.id}/club/story/chronicle#${token}`);
  await bea.getByText("Ann and Dan take the field.").waitFor();
  const fought = bea.getByRole("article").filter({ hasText: "A hard fight." });
  await fought.waitFor();
  expect(await fought.innerText()).toMatch(/Ann beats Dan/);
  expect(await fought.innerText()).not.toMatch(/Bea|Remove|Write a report/);
  expect(await bea.getByRole("table").nth(1).innerText()).toContain("Ann");
  await bea.getByRole("article").getByText(unplayed).waitFor();
  await fought.scrollIntoViewIfNeeded();
  await inspect(bea, "chronicle-handed-over");

  const log = await visit(game.link("spectator", "/log"), DESKTOP);
  for (const said of [unplayed, /^Ann beats Dan/, /^Ann writes about/, /^Bea attacks/])
    await log.getByText(said).waitFor();
  await inspect(log, "log-handed-over");

  const unfought = { type: "report", battle: other, winner: "dan", unplayed: { by: "deadline", rule: "forfeit" } };
  const actions = [attack("ann", other), { type: "close-orders" }, unfought];
  const second = await start(campaign({ Ann: gate, Dan: other }, { actions }));
  const briefing = await visit(second.link("ann", `/battles/${other}`));
  await briefing.getByText("The absent side, Ann, forfeits it to Dan.").waitFor();
  await inspect(briefing, "briefing-unplayed");
});
