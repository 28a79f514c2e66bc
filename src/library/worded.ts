import type { ClubGame } from "../club/game.ts";
import { Malformed } from "../engine/malformed.ts";
import { Refused } from "../engine/phrase.ts";
import { chooseLanguage, type Speaker } from "../messages/speaker.ts";
import { explain, SPEAKERS } from "../messages/speakers.ts";
import { WarroomError } from "./error.ts";

export function speakerOf(language: string | undefined): Speaker {
  return SPEAKERS[chooseLanguage([language])];
}

/** A refusal that brings its own words, as one from a rule set of the user's does. */
export class OwnRefusal extends Refused {
  constructor(
    code: string,
    readonly words: string,
  ) {
    super({ code, values: {} });
  }
}

export function errorOf(speaker: Speaker, fault: Refused | Malformed, game?: ClubGame): WarroomError {
  const { code, message } = explain(speaker, fault, game);
  return new WarroomError(code, fault instanceof OwnRefusal ? fault.words : message);
}

/** The engine's faults leave the library only as a {@link WarroomError}. */
export function worded<Result>(speaker: Speaker, work: () => Result, game?: ClubGame): Result {
  try {
    return work();
  } catch (fault) {
    throw fault instanceof Refused || fault instanceof Malformed ? errorOf(speaker, fault, game) : fault;
  }
}

/** What goes in or out is a copy, so that changing it later cannot change a game. */
export function copyOf<Data>(data: unknown): Data {
  return JSON.parse(JSON.stringify(data) ?? "null");
}
