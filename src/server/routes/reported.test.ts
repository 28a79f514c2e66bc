import { expect, test } from "vitest";
import { win } from "../../rules/vogen/testing/street.ts";
import { atWar, newGame } from "../testing/club.ts";

test("a battle whose result awaits its confirmation gets no table, and one with an offer of dice does", async () => {
  const game = await newGame(atWar());
  await game.act("red", win("a", "red"));
  await game.act("red", { type: "roll-off", battle: "gibbet-hill" });
  const { club } = (await game.as("organiser", "PUT /tonight", { coming: ["red", "blue", "green"], tables: 2 })).body;
  const seated = club.tonight.games.map(({ match }) => match);
  expect([club.proposals.length, seated.includes("a"), seated.includes("gibbet-hill")]).toEqual([2, false, true]);
});

test("a dispute by a bot's volunteer is the volunteer's", async () => {
  const game = await newGame(atWar());
  await game.as("organiser", "PUT /bots/blue", { volunteer: "green" });
  const { proposal } = (await game.act("red", win("a", "red"))).body;
  const { club } = (await game.as("green", `POST /proposals/${proposal}/dispute`, { reason: "No" })).body;
  expect(club.proposals).toMatchObject([{ awaits: "blue", disputedBy: "green" }]);
});
