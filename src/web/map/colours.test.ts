import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { LIMITS } from "../../engine/limits.ts";
import { coloursOf, PALETTE } from "./colours.ts";
import { Mark } from "./Mark.tsx";

test("a seat's colour is a palette id or #rrggbb", () => {
  expect(coloursOf({ id: "a", colour: "Blue" }, 0).colour).toBe(PALETTE[1].hex);
  expect(coloursOf({ id: "a", colour: "#A1B2C3" }, 0).colour).toBe("#a1b2c3");
});

test.each([undefined, "", "#fff", "constructor", "url(#x)", "#a1b2c3;"])(
  "the colour %j gives way to the seat's",
  (colour) => {
    expect(coloursOf({ id: "a", colour }, 14).colour).toBe(PALETTE[14].hex);
  },
);

test("a full table of players in one colour all have different marks", () => {
  const marks = Array.from({ length: LIMITS.players }, (_, seat) =>
    renderToStaticMarkup(createElement(Mark, { livery: coloursOf({ id: "a", colour: "red" }, seat) })),
  );
  expect(new Set(marks).size).toBe(LIMITS.players);
});
