import type { ClubGame } from "../club/game.ts";
import { viewOf } from "../engine/game.ts";
import { Malformed } from "../engine/malformed.ts";
import type { Refused } from "../engine/phrase.ts";
import type { Language } from "../engine/text.ts";
import { en } from "./en/index.ts";
import { es } from "./es/index.ts";
import { makeNarrator, type Narrator } from "./narrator.ts";
import { ru } from "./ru/index.ts";
import { makeSpeaker, type Speaker } from "./speaker.ts";

/** All the languages at once, for the server and the command. A browser loads only its own. */
export const SPEAKERS: Readonly<Record<Language, Speaker>> = {
  en: makeSpeaker("en", en),
  es: makeSpeaker("es", es),
  ru: makeSpeaker("ru", ru),
};

/** Names are public, so a spectator's view is enough to word anything. */
export function narratorOf(speaker: Speaker, game: ClubGame): Narrator {
  return makeNarrator(speaker, game.rules, viewOf(game, { role: "spectator" }));
}

export interface Explained {
  readonly code: string;
  readonly message: string;
}

export function explain(speaker: Speaker, fault: Refused | Malformed, game?: ClubGame): Explained {
  if (fault instanceof Malformed) {
    return { code: "malformed", message: fault.problems.map(speaker.problem).join("\n") };
  }
  const { code, values } = fault.refusal;
  const message = game
    ? narratorOf(speaker, game).refusal(fault.refusal)
    : speaker.say({ code: `refusal.${code}`, values });
  return { code, message };
}
