import { expect, test } from "vitest";
import { crown } from "./crown.ts";
import { SPEAKERS } from "./speakers.ts";

const SEATS = [
  { id: "Ana", team: "a", teamName: "Ravens" },
  { id: "Bob", team: "b" },
  { id: "Cat", team: "a" },
  { id: "Dan" },
  { id: "Eve" },
];

test.each([
  [["Dan"], "Dan wins!"],
  [["Dan", "Eve"], "Dan and Eve share the win!"],
  [["Ana", "Cat"], "Team Ravens (Ana and Cat) wins!"],
  [["Cat"], "Team Ravens (Cat) wins!"],
  [["Ana", "Bob", "Cat", "Dan"], "Team Ravens (Ana and Cat), Team b (Bob), and Dan share the win!"],
])("%j: %s", (winners, words) => {
  expect(crown(SPEAKERS.en, SEATS, winners)).toBe(words);
});
