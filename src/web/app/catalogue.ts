import type { Language } from "../../engine/text.ts";
import { makeSpeaker, type Catalogue, type Speaker } from "../../messages/speaker.ts";

const CATALOGUES: Record<Language, () => Promise<Catalogue>> = {
  en: async () => (await import("../../messages/en/index.ts")).en,
  es: async () => (await import("../../messages/es/index.ts")).es,
  ru: async () => (await import("../../messages/ru/index.ts")).ru,
};

/** A page fetches only the language that it is read in. */
export async function loadSpeaker(language: Language): Promise<Speaker> {
  return makeSpeaker(language, await CATALOGUES[language]());
}
