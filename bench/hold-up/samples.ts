import { randomBytes } from "node:crypto";
import { LIST_LIMITS } from "../../src/armies/army.ts";
import { known } from "../../src/engine/known.ts";
import { LIMITS } from "../../src/engine/limits.ts";
import { seededRandom } from "../../src/engine/random.ts";
import { parseRecord } from "../../src/record/record.ts";
import { RECORD_FORMAT } from "../../src/engine/rule-set.ts";
import { deploy } from "../../src/rules/iten/deploy.ts";
import { TABLE_LIMITS } from "../../src/rules/iten/limits.ts";
import { SAMPLE_RETINUES } from "../../src/rules/iten/samples.ts";
import { TableSchema } from "../../src/rules/iten/setup.ts";
import { RULE_SETS } from "../../src/rules/registry.ts";
import { vogen } from "../../src/rules/vogen/index.ts";
import { movesOf, type Move } from "../load/campaign.ts";

export const [PLAYERS, ROUNDS, PHOTOS] = [24, 100, 200];
const PHOTO_BYTES = 200 * 1024;

export const times = <Item>(count: number, make: (at: number) => Item): Item[] =>
  Array.from({ length: count }, (_, at) => make(at));

const ring = (x: number, y: number, radius: number, corners: number) =>
  times(corners, (at) => {
    const angle = (at / corners) * 2 * Math.PI;
    return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
  });

const entrants = times(PLAYERS, (seat) => ({ id: `p${seat}`, name: `Player ${seat}`, faction: "orks" }));

export const OPENING = {
  format: RECORD_FORMAT,
  rules: "vogen",
  ...known(vogen.draw, "draw")({ players: entrants, options: { rounds: 999 } }, seededRandom("hold-up")).setup,
};

/** Every move of the campaign, with both lists locked before each battle. */
export function campaignMoves(): { move: Move; round: number }[] {
  const moves = [];
  for (const each of movesOf(parseRecord(OPENING, RULE_SETS), { lockLists: true })) {
    if (each.round > ROUNDS) break;
    moves.push(each);
  }
  return moves;
}

export const photo = (): string =>
  Buffer.concat([Buffer.from([0xff, 0xd8, 0xff]), randomBytes(PHOTO_BYTES)]).toString("base64");

/** 199 kB as typed by hand, in lines that are slow to read. */
export const TYPED_LIST = times(
  199,
  (line) => `Boyz ${line}: ${"2x choppa 5, ".repeat(80)}`.slice(0, LIST_LIMITS.lineLength - 12) + " - 9 pts",
).join("\n");

/** Nearly as large as a roster may be. */
export const ROSTER = Buffer.from(
  `<roster name="Waaagh"><forces><force catalogueName="Orks"><selections>${times(
    250,
    (unit) =>
      `<selection name="Boyz ${unit}" type="unit" number="1"><costs><cost name="pts" value="4"/></costs><selections>${'<selection name="Choppa" type="upgrade" number="1"/>'.repeat(280)}</selections></selection>`,
  ).join("")}</selections></force></forces></roster>`,
).toString("base64");

/** As many territories as a map may have, in a grid. */
export function largeMap(corners: number): object {
  const width = 100;
  const territories = times(LIMITS.territories, (at) => ({
    id: `t${at}`,
    neighbours: [...(at % width > 0 ? [`t${at - 1}`] : []), ...(at >= width ? [`t${at - width}`] : [])],
    shape: ring(100 * (at % width), 100 * Math.floor(at / width), 50, corners).map((point) => point.map(Math.round)),
  }));
  const players = entrants.map((entrant, seat) => ({ ...entrant, start: `t${seat * 200}` }));
  return { format: RECORD_FORMAT, rules: "vogen", map: { territories }, players };
}

/** The largest retinues on a table that is thick with terrain. */
export function largeSkirmish(pieces: number, corners: number): object {
  const terrain = times(pieces, (at) => ({
    id: `t${at}`,
    shape: ring(6 + 5.5 * (at % 20), 22 + 5.5 * Math.floor(at / 20), 1.5, corners).map((point) =>
      point.map((inches) => Number(inches.toFixed(4))),
    ),
    blocks: at % 2 === 0,
    cover: 1,
  }));
  const table = TableSchema.parse({ width: 120, depth: 40 + 5.5 * Math.ceil(pieces / 20), terrain });
  const sample = known(SAMPLE_RETINUES[0], "retinue").figures;
  const figures = times(TABLE_LIMITS.figuresASide, (at) => known(sample[at % sample.length], "figure"));
  const players = deploy(table, [
    { id: "red", figures },
    { id: "blue", figures },
  ]);
  return { format: RECORD_FORMAT, rules: "iten", table, players };
}
