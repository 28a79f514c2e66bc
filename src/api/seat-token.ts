import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { utf8ToBytes } from "@noble/hashes/utils.js";
import type { PlayerId } from "../engine/seat.ts";

/** 192 bits: unguessable, and still a small QR code. */
export const TOKEN_BYTES = 24;

/**
 * The token that a request for a seat gets, from the token and the `Idempotency-Key` that it was sent with. The server
 * keeps no token, so this is how a repeat gets the same one, and how a device that lost the answer can work it out.
 */
export function seatToken(sentWith: string, key: string, game: string, player: PlayerId): string {
  const bytes = hmac(sha256, utf8ToBytes(sentWith), utf8ToBytes(`${game}/${player}/${key}`)).slice(0, TOKEN_BYTES);
  return btoa(String.fromCharCode(...bytes))
    .replaceAll("+", "-")
    .replaceAll("/", "_");
}
