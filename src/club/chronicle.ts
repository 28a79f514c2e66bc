import type { Names } from "./holders.ts";
import type { Phrase } from "../engine/phrase.ts";
import type { Position } from "../engine/rule-set.ts";
import type { PlayerId } from "../engine/seat.ts";

interface Named {
  /** Who held the seats at the time, where they have changed hands since. */
  readonly names?: Names;
}

export type ToldEvent = Phrase & Named;

export interface ToldBattle extends Named {
  readonly match: string;
  readonly battle: string;
  readonly sides: readonly PlayerId[];
  /** Empty until it is decided. */
  readonly result: readonly Phrase[];
}

export interface ToldRound {
  readonly round: number;
  readonly ended: boolean;
  /** As the round left it, or as it stands. */
  readonly position: Position;
  readonly battles: readonly ToldBattle[];
  readonly events: readonly ToldEvent[];
}

export interface Chronicle {
  readonly opening: Position;
  readonly rounds: readonly ToldRound[];
}
