import { playersOfMatch } from "../../../engine/campaign.ts";
import { builtPhrase } from "../../../engine/phrase.ts";
import type { RuleTypes, Typed } from "../../../engine/rule-set.ts";
import type { Speaker } from "../../../messages/speaker.ts";
import type { LiveGame } from "../context.ts";
import { Questions, Unchosen, type Answers, type Option, type Question } from "./questions.ts";

type Of<K extends RuleTypes, Type> = Extract<K["action"], { type: Type }>;

/** What a form knows of the position in which its action is to be played. */
export interface Scene<K extends RuleTypes = RuleTypes> extends Pick<
  LiveGame<K>,
  "setup" | "position" | "view" | "narrator"
> {
  readonly speaker: Speaker;
  readonly territories: readonly string[];
  /** The guide's candidates, for every player and the organiser. */
  legal<Type extends K["action"]["type"]>(type: Type): Of<K, Type>[];
  /** Values of a field in the reader's words. */
  options<Value>(field: string, values: readonly Value[]): Option<Value>[];
  /** Asks for each field in turn, offering only what is left of these actions, and gives the first that fits. */
  among<Action extends object>(
    ask: Questions,
    actions: readonly Action[],
    ...fields: (keyof Action & string)[]
  ): Action;
}

/** A rule set needs a form only for an action that has more ways than its guide lists. */
export type Forms<K extends RuleTypes> = { readonly [Type in K["action"]["type"]]?: (ask: Questions) => Of<K, Type> };
export type FormsOf = (scene: never) => Readonly<Record<string, ((ask: Questions) => Typed) | undefined>>;

export interface Filled {
  readonly questions: readonly Question[];
  /** Undefined until every question is answered. */
  readonly action?: Typed;
}

/** Every type of action that could be entered in a position, each with the way to fill its form in. */
export function formsAt(
  game: Pick<LiveGame, "guide" | "setup" | "position" | "view" | "narrator">,
  speaker: Speaker,
  formsOf: FormsOf,
): Map<string, (answers: Answers) => Filled> {
  const { guide, view, narrator } = game;
  const senders = [...guide.seats(view).map(({ id }) => id), undefined];
  const candidates = senders.flatMap((player) => guide.candidates(view, player));
  const legal = (type: string) => candidates.filter((action) => action.type === type);
  const holders = new Map(guide.campaign?.holdings(view).map(({ id, players }) => [id, players]));
  const sides = new Map(guide.campaign?.matches(view).map((match) => [match.id, playersOfMatch(match)]));
  const peopleAt = new Map([
    ["territory", holders],
    ["battle", sides],
    ["into", sides],
  ]);
  const alphabet = new Intl.Collator(speaker.language, { numeric: true });

  function options<Value>(field: string, values: readonly Value[]): Option<Value>[] {
    const named = [...new Set(values)].map((value) => {
      const people = peopleAt.get(field)?.get(String(value)) ?? [];
      const name = narrator.label(field, String(value));
      return { value, name: people.length > 0 ? `${name} · ${speaker.list(people.map(narrator.player))}` : name };
    });
    return named.sort((one, other) => alphabet.compare(one.name, other.name));
  }

  function among<Action extends object>(
    ask: Questions,
    actions: readonly Action[],
    ...fields: (keyof Action & string)[]
  ): Action {
    const [first] = actions;
    const [field, ...rest] = fields;
    if (!first) throw new Unchosen(0);
    if (!field) return first;
    const label = speaker.say(builtPhrase(`amend.field.${field}`));
    const values = actions.map((action) => action[field]);
    let chosen: unknown = first[field];
    if (typeof chosen !== "boolean" && chosen !== undefined) chosen = ask.one(field, label, options(field, values));
    else if (new Set(values).size > 1) chosen = ask.tick(field, label);
    const left = actions.filter((action) => action[field] === chosen);
    return among(ask, left, ...rest);
  }

  const forms = formsOf({ ...game, speaker, territories: [...holders.keys()], legal, options, among } as never);

  function play(type: string, ask: Questions): Typed | Unchosen {
    const fields = new Set(legal(type).flatMap(Object.keys) as "type"[]);
    fields.delete("type");
    try {
      return forms[type]?.(ask) ?? among(ask, legal(type), ...fields);
    } catch (error) {
      if (error instanceof Unchosen) return error;
      throw error;
    }
  }

  function isPossible(type: string): boolean {
    const outcome = play(type, new Questions({}));
    return !(outcome instanceof Unchosen) || outcome.choices > 0;
  }

  const fill = (type: string) => (answers: Answers) => {
    const ask = new Questions(answers);
    const outcome = play(type, ask);
    return { questions: ask.asked, action: outcome instanceof Unchosen || !ask.complete ? undefined : outcome };
  };
  const types = new Set([...candidates.map(({ type }) => type), ...Object.keys(forms)]);
  return new Map([...types].filter(isPossible).map((type) => [type, fill(type)]));
}
