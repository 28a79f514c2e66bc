import { sum } from "d3-array";
import { LIMITS } from "../../engine/limits.ts";
import { malformed } from "../../engine/malformed.ts";

const fieldOf = (data: unknown, field: string): unknown => (data as Record<string, unknown> | null)?.[field];
const itemsOf = (data: unknown): readonly unknown[] => (Array.isArray(data) ? data : []);

/**
 * A map's or a table's lists each have a limit, and these hold them together. They are counted before a schema copies any, and only
 * in an upload, so a larger map that is already stored or saved still opens.
 */
export function refuseIfTooDetailed(record: unknown): void {
  for (const [part, list, field, kind, most] of [
    ["map", "territories", "shape", "corners", LIMITS.corners],
    ["map", "territories", "neighbours", "borders", LIMITS.borders],
    ["table", "terrain", "shape", "corners", LIMITS.tableCorners],
  ] as const) {
    const items = itemsOf(fieldOf(fieldOf(record, part), list));
    const found = sum(items, (item) => itemsOf(fieldOf(item, field)).length);
    if (found > most) throw malformed(`${part}.${list}`, "too-detailed", { kind, found, most });
  }
}
