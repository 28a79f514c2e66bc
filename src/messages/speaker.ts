import { IntlMessageFormat } from "intl-messageformat";
import { own } from "../engine/known.ts";
import type { Problem } from "../engine/malformed.ts";
import type { Phrase, Values } from "../engine/phrase.ts";
import { inLanguage, LANGUAGES, type Language, type Text } from "../engine/text.ts";
import type { en } from "./en/index.ts";

export type MessageKey = keyof typeof en;

declare module "../engine/phrase.ts" {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface Messages extends Catalogue {}
}

export type Catalogue = Readonly<Record<MessageKey, string>>;
/** One file of a language: every key of its English twin. */
export type Translation<English> = Readonly<Record<keyof English, string>>;

/** Puts things into one language. Values stay plain text, whatever is in them. */
export interface Speaker {
  readonly language: Language;
  t(key: MessageKey, values?: Values): string;
  has(code: string): boolean;
  /** For a code that comes as data. One that it cannot word, as from an edited log, is shown as it is. */
  say(phrase: Phrase): string;
  text(text: Text): string;
  number(number: number): string;
  list(items: readonly string[]): string;
  problem(problem: Problem): string;
}

/** `lacking` gives what to say for a code that the catalogue does not have. */
export function makeSpeaker(
  language: Language,
  catalogue: Partial<Catalogue>,
  lacking = (code: string): string => code,
): Speaker {
  const formats = new Map<string, IntlMessageFormat>();
  const numbers = new Intl.NumberFormat(language);
  const lists = new Intl.ListFormat(language);

  function say({ code, values }: Phrase): string {
    const message = own<string | undefined>(catalogue, code);
    if (message === undefined) return lacking(code);
    const format = formats.get(code) ?? new IntlMessageFormat(message, language, undefined, { ignoreTag: true });
    formats.set(code, format);
    try {
      return String(format.format(values));
    } catch {
      return code;
    }
  }

  return {
    language,
    say,
    t: (code, values = {}) => say({ code, values }),
    has: (code) => Object.hasOwn(catalogue, code),
    text: (text) => inLanguage(text, language),
    number: (number) => numbers.format(number),
    list: (items) => lists.format(items),
    problem({ place, cause, line, meant }) {
      const at = line === undefined ? "" : say({ code: "problem.at-line", values: { line } });
      const words = [at, place, say({ code: `problem.${cause.code}`, values: cause.values })]
        .filter(Boolean)
        .join(": ");
      return meant === undefined ? words : `${words}. ${say({ code: "problem.meant", values: { meant } })}`;
    },
  };
}

/** The first that we speak, of tags such as `es-MX` or `ru_RU.UTF-8`. */
export function chooseLanguage(wanted: readonly (string | null | undefined)[]): Language {
  const spoken = wanted.map((tag) =>
    LANGUAGES.find(
      (language) =>
        tag
          ?.trim()
          .toLowerCase()
          .split(/[^a-z]/)[0] === language,
    ),
  );
  return spoken.find((language) => language !== undefined) ?? "en";
}
