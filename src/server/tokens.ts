import { hash, randomBytes } from "node:crypto";
import { TOKEN_BYTES } from "../api/seat-token.ts";
import type { Bearer, Link } from "../store/links.ts";

const ID_BYTES = 6;

export function newToken(): string {
  return randomBytes(TOKEN_BYTES).toString("base64url");
}

export function newId(): string {
  return randomBytes(ID_BYTES).toString("hex");
}

export function newDiceSecret(): string {
  return randomBytes(32).toString("hex");
}

/** A token is random, so a fast hash with no salt is enough. */
export function hashOf(text: string): string {
  return hash("sha256", text);
}

export function newLink(bearer: Bearer, madeAt: string, token = newToken()): { token: string; link: Link } {
  return { token, link: { id: newId(), hash: hashOf(token), bearer, madeAt } };
}
