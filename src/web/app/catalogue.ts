import type { Language } from "../../engine/text.ts";
import { makeSpeaker, type Catalogue, type Speaker } from "../../messages/speaker.ts";

// A game's first page gets only the messages that its code names. Every other page gets them all.

/** The messages that one piece of code names. The build makes these, and the calls that bring them here. */
type Part = Record<Language, () => Promise<{ default: Partial<Catalogue> }>>;

const WHOLE: Record<Language, () => Promise<Catalogue>> = {
  en: async () => (await import("../../messages/en/index.ts")).en,
  es: async () => (await import("../../messages/es/index.ts")).es,
  ru: async () => (await import("../../messages/ru/index.ts")).ru,
};

let entryPart: Part | undefined;
/** The catalogue in use, for as long as it is not whole. */
let partial: { readonly language: Language; readonly messages: Partial<Catalogue> } | undefined;
let started = false;

export function startWith(part: Part): void {
  entryPart = part;
}

/** Holds a lazily loaded module back until its messages are here. */
export async function withMessages<Module>(module: Promise<Module>, part?: Part): Promise<Module> {
  return (await Promise.all([module, onFirstPage() ? add(part) : complete()]))[0];
}

/** `sayAgain` is called when a message that was asked for too early has come. */
export async function loadSpeaker(language: Language, sayAgain: (speaker: Speaker) => void): Promise<Speaker> {
  // A language that is chosen later needs the messages of all the code that has come meanwhile.
  const isFirst = !started;
  started = true;
  if (!isFirst || !entryPart || !onFirstPage()) return makeSpeaker(language, await WHOLE[language]());

  const messages = {};
  partial = { language, messages };
  await add(entryPart);
  // A code can also come from the server, named by no code that is here.
  return makeSpeaker(language, messages, () => {
    WHOLE[language]().then((whole) => sayAgain(makeSpeaker(language, whole)), console.warn);
    return "…";
  });
}

async function add(part?: Part): Promise<void> {
  if (partial && part) Object.assign(partial.messages, (await part[partial.language]()).default);
}

async function complete(): Promise<void> {
  if (partial) Object.assign(partial.messages, await WHOLE[partial.language]());
  partial = undefined;
}

function onFirstPage(): boolean {
  return /^\/g\/[^/]+\/?$/.test(location.pathname);
}
