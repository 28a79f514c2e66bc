export const LANGUAGES = ["en", "es", "ru"] as const;
export type Language = (typeof LANGUAGES)[number];

/** Words that come as data, from a pack or a map: the same in every language, or one for each. */
export type Text = string | { readonly en: string; readonly es?: string; readonly ru?: string };

export function inLanguage(text: Text, language: Language): string {
  return typeof text === "string" ? text : (text[language] ?? text.en);
}

export function inEach(words: (language: Language) => string): Text {
  return { en: words("en"), es: words("es"), ru: words("ru") };
}

/** A user's words on one line. Control characters would let them forge lines in a terminal. */
export function oneLine(words: string): string {
  return words.replace(/[\p{Cc}\s]+/gu, " ").trim();
}
