import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { asXml, roster, unit, vehicle } from "../src/armies/testing/rosters.ts";
import { newFolder } from "../src/server/testing/club.ts";
import { BIN, ENV } from "./support/server.ts";

function list(content, ...args) {
  const file = join(newFolder(), "list");
  writeFileSync(file, content);
  return spawnSync(process.execPath, [BIN, "list", file, ...args], { encoding: "utf8", env: ENV });
}

test("a list with problems gives each one, and exits 1", () => {
  const units = [unit("Boss", 225, { categories: [{ name: "Epic Hero" }] }), vehicle("Wagon", 120, [14, 12, 10])];
  const { status, stdout } = list(asXml(roster("Orks", units)), "--rules", "ghosts", "--points", "300", "--json");
  expect([status, JSON.parse(stdout)]).toEqual([
    1,
    {
      points: 345,
      factions: ["Orks"],
      units: [
        { name: "Boss", points: 225, named: true, vehicles: [] },
        { name: "Wagon", points: 120, named: false, vehicles: [{ name: "Wagon", front: 14, side: 12, rear: 10 }] },
      ],
      problems: [
        { code: "over-points", message: "The list costs 345 points, which is 45 over the allowance of 300." },
        { code: "named-character", message: "Boss is a named character, and those are not allowed." },
        { code: "armour-too-heavy", message: "Wagon has armour 14 + 12 + 10 = 36, and the most allowed is 34." },
      ],
      unchecked: [],
    },
  ]);
});

test("typed lines exit 0, and say what they cannot show", () => {
  const { status, stdout } = list(
    "Boyz - 90\nTrukk - 35",
    "--rules",
    "ghosts",
    "--points",
    "1,000",
    "--faction",
    "Орки",
  );
  expect(status).toBe(0);
  expect(stdout).toMatch(/^125 points\n\n90 {2}Boyz\n35 {2}Trukk\n\nNo problem found\.\n\nUnchecked:\n/);
  expect(stdout).toMatch(/Is all of it Orks\?\n.*named characters\?\n.*more than 34\?\n$/);
});

test("what is no list exits 2 with the cause", () => {
  expect(list("%PDF-1.7")).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining("a document") });
});
