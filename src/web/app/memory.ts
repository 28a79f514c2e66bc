/** One remembered value. A browser that refuses to store it keeps it until the page closes. */
export interface Memory<Value> {
  read(): Value | undefined;
  write(value: Value | undefined): void;
}

const unstored = new Map<string, unknown>();

function memory<Value>(storage: () => Storage, key: string): Memory<Value> {
  return {
    read() {
      if (unstored.has(key)) return unstored.get(key) as Value;
      try {
        return JSON.parse(storage().getItem(key) ?? "null") ?? undefined;
      } catch {
        return undefined;
      }
    },
    write(value) {
      try {
        if (value === undefined) storage().removeItem(key);
        else storage().setItem(key, JSON.stringify(value));
        unstored.delete(key);
      } catch {
        unstored.set(key, value);
      }
    },
  };
}

export function onThisDevice<Value>(name: string): Memory<Value> {
  return memory(() => localStorage, `warroom.${name}`);
}

export function inThisTab<Value>(name: string): Memory<Value> {
  return memory(() => sessionStorage, `warroom.tab.${name}`);
}
