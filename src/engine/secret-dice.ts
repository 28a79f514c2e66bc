import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import type { DiceCup } from "./dice.ts";

/** The largest multiple of six that a byte can stay under. Bytes above it would favour the low faces. */
const FAIR_BYTES = 252;

/** What is published of one round's secret: its hash beforehand, and the secret itself afterwards. */
export interface Seal {
  readonly round: number;
  /** It rolls the entries after this one. An import or a restore in mid-round gives that round a second seal. */
  readonly after: number;
  readonly hash: string;
  readonly secret?: string;
  /** On the first seal after a restore or an import: the hashes that may have been shown in the play that it undid. */
  readonly lost?: readonly string[];
}

/** Each round has a secret of its own, so that one can be shown without giving away the next. */
export function roundSecret(gameSecret: string, round: number): string {
  return bytesToHex(hmac(sha256, hexToBytes(gameSecret), utf8ToBytes(`round/${round}`)));
}

export function hashOfSecret(secret: string): string {
  return bytesToHex(sha256(hexToBytes(secret)));
}

export function facesFrom(secret: string, key: string, count: number): number[] {
  const faces: number[] = [];
  for (let block = 0; faces.length < count; block += 1) {
    for (const byte of hmac(sha256, hexToBytes(secret), utf8ToBytes(`${key}#${block}`))) {
      if (byte < FAIR_BYTES) faces.push((byte % 6) + 1);
    }
  }
  return faces.slice(0, count);
}

/** Dice that depend only on the secret and the roll's key: doing an action again buys no fresh roll. */
export function secretDice(gameSecret: string, round: number): DiceCup {
  return { source: "server", faces: (key, count) => facesFrom(roundSecret(gameSecret, round), key, count) };
}
