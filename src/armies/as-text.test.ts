import { expect, test } from "vitest";
import { armyAsText } from "./as-text.ts";
import { readArmy } from "./read-army.ts";
import { asXml, roster, unit, vehicle } from "./testing/rosters.ts";

const read = (file) => readArmy(typeof file === "string" ? new TextEncoder().encode(file) : file);
const checked = ({ points, forces, allies, units, faults }) => ({
  points,
  faults,
  allies,
  forces: forces.map((names) => names.join(" - ")),
  units: units.map(({ name, points, named, vehicles }) => ({ name, points, named, vehicles })),
});
const BOSS = unit("Big Boss", 225, { categories: [{ name: "Epic Hero" }] });

test.each([
  ["a roster", asXml(roster("Xenos - Orks", [BOSS, unit("Boyz", 180), vehicle("Battlewagon", 120, [14, 12, 10])]))],
  [
    "typed lines",
    "Faction: Orks\n10x Boyz - 60\n  - power klaw (+25 pts)\nChimera 12/10/10 - 37,5\nВетераны — 1 155 оч.",
  ],
  ["allies", "Captain - 100\nScouts - 75\n\nAllied units\nKnight - 400"],
])("%s, written out as text, reads as the same army", (_kind, file) => {
  const army = read(file);
  expect(checked(read(armyAsText(army)))).toEqual(checked(army));
});
