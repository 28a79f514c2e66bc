import { expect, test } from "vitest";
import { forgetDrafts, gameDraft } from "./draft-store.ts";

test("a draft belongs to one game, link and subject, and goes with its game", () => {
  const ana = { id: "winter", token: "ana" };
  const spring = gameDraft({ ...ana, id: "spring" }, "list");
  gameDraft(ana, "list").write("Boyz - 60");
  expect(gameDraft(ana, "list").read()).toBe("Boyz - 60");
  for (const other of [gameDraft({ ...ana, token: "bob" }, "list"), gameDraft(ana, "plan"), spring])
    expect(other.read()).toBeUndefined();

  spring.write("Nobz - 90");
  forgetDrafts("winter");
  expect([gameDraft(ana, "list").read(), spring.read()]).toEqual([undefined, "Nobz - 90"]);
});
