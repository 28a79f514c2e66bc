import type { DiceCup } from "../engine/dice.ts";
import { hashOfSecret, roundSecret, secretDice, type Seal } from "../engine/secret-dice.ts";
import type { OpenGame } from "./referee.ts";

/** The newest secret, even when an amendment has gone back to a round whose own is already revealed. */
export function serverDice({ game, stored }: OpenGame): DiceCup {
  return secretDice(stored.diceSecret, game.sealedAfter.length);
}

/**
 * Every round's hash, with the secrets of all but the newest. An imported game keeps those that it came with, and a
 * restored one those that rolled before each restore.
 */
export function sealsOf({ game: { sealedAfter }, stored }: OpenGame): Seal[] {
  const { diceSecret, imported, restores = [] } = stored;
  const seals = [...(imported?.seals ?? [])];
  for (const [place, { secret, version }] of [...restores, { secret: diceSecret, version: Infinity }].entries()) {
    const restore = restores[place - 1];
    const [first, ...rest] = sealsBetween(secret, sealedAfter, restore?.version ?? imported?.version ?? 0, version);
    // An import changes the secret in mid-round as a restore does, though it undoes nothing.
    const undone = restore?.lost ?? (imported && []);
    const lost = undone?.filter((hash) => !seals.some((seal) => seal.hash === hash));
    if (first) seals.push(lost ? { ...first, lost } : first, ...rest);
  }
  return seals;
}

/** Of one game secret, which rolled the entries after `from`, as far as `upTo`. */
function sealsBetween(gameSecret: string, sealedAfter: readonly number[], from: number, upTo: number): Seal[] {
  return sealedAfter.flatMap((after, index): Seal[] => {
    const round = index + 1;
    const ended = sealedAfter[round] ?? upTo;
    if (after > upTo || (round < sealedAfter.length && ended <= from)) return [];
    const secret = roundSecret(gameSecret, round);
    return [{ round, after: Math.max(after, from), hash: hashOfSecret(secret), ...(ended < Infinity && { secret }) }];
  });
}
