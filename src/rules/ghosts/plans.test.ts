import { expect, test } from "vitest";
import { RULE_SETS } from "../registry.ts";

test("a plan with no steps is not told as a march", () => {
  const told = (steps) =>
    RULE_SETS.get("ghosts").tell({ type: "planned", player: "red", from: "a", steps, reserve: 0 });
  expect([told([])[0].code, told(["b"])[0].code]).toEqual(["ghosts.fact.stays", "ghosts.fact.planned"]);
});
