/** For a lookup that a check has already vouched for. It fails only on a damaged log, and then says what is missing. */
export function known<Found>(found: Found | undefined, id: string | number): Found {
  if (found === undefined) throw new UnknownId(String(id));
  return found;
}

export class UnknownId extends Error {
  constructor(readonly id: string) {
    super(`the game has no "${id}"`);
  }
}

/** For what no state can hold under any reading of the rules. It too fails only on a damaged log. */
export function possible(holds: boolean): void {
  if (!holds) throw new Impossible();
}

export class Impossible extends Error {
  constructor() {
    super("a fact does not fit the game as it stands");
  }
}

/** Ids such as `constructor` are valid, so a plain `table[id]` will not do. */
export function own<Item>(table: Readonly<Record<string, Item>>, id: string): Item | undefined {
  return Object.hasOwn(table, id) ? table[id] : undefined;
}

/** The item with an id that a check has vouched for. */
export function withId<Item extends { readonly id: string }>(items: readonly Item[], id: string): Item {
  const found = items.find((item) => item.id === id);
  return known(found, id);
}
