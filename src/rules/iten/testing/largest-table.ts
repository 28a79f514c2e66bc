import { seededRandom } from "../../../engine/random.ts";
import { whyNotStand } from "../deploy.ts";
import { makeGround } from "../geometry/ground.ts";
import { TABLE_LIMITS } from "../limits.ts";
import { recordOf, trooper } from "./skirmish.ts";

/** The most figures and terrain allowed: stars of some radius, of which one in `wallEvery` blocks. Every gun reaches across. */
export function largestTable({ size = TABLE_LIMITS.size, radius = 3, wallEvery = 3 } = {}) {
  const { pieces, shapePoints, figuresASide } = TABLE_LIMITS;
  const random = seededRandom("largest table");
  const anywhere = () => [random(size * 100) / 100, random(size * 100) / 100];
  const terrain = Array.from({ length: pieces }, (_, index) => {
    const [x, y] = anywhere();
    const shape = Array.from({ length: shapePoints }, (_, corner) => {
      const [angle, reach] = [(2 * Math.PI * corner) / shapePoints, corner % 2 === 0 ? radius : radius * 0.7];
      return [x + reach * Math.cos(angle), y + reach * Math.sin(angle)];
    });
    return { id: `t${index}`, shape, blocks: (index + 1) % wallEvery === 0, cover: index % 3, slows: index % 2 };
  });
  const table = { width: size, depth: size, terrain };
  const ground = makeGround(table);
  const figures = [];
  while (figures.length < 2 * figuresASide) {
    const at = anywhere();
    if (!whyNotStand(ground, at, figures))
      figures.push(trooper(`f${figures.length}`, at, { speed: 10, gun: { range: 1000, bonus: 1 } }));
  }
  return recordOf({ red: figures.slice(0, figuresASide), blue: figures.slice(figuresASide), table });
}
