import type { ErrorCode, Values } from "../engine/phrase.ts";

/** A request that fails for a reason other than the rules. Its message is `error.<code>`. */
export class Denied extends Error {
  constructor(
    readonly status: 400 | 401 | 403 | 404 | 408 | 413 | 429 | 500 | 503 | 507,
    readonly code: ErrorCode,
    readonly values: Values = {},
  ) {
    super(code);
  }
}
