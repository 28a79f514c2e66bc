import type { Amendment, LoggedAction } from "../../../engine/log.ts";
import type { Upshot } from "../../../engine/upshot.ts";
import type { Speaker } from "../../../messages/speaker.ts";
import type { LiveGame } from "../context.ts";
import { sentencesOf } from "../log/sentences.ts";

/** These are told by what they cause, so their first sentence does not say what they are. */
const STEPS = ["close-orders", "close-battles", "end-round"] as const;

export function nameAction(deed: LoggedAction, { t }: Speaker, game: LiveGame): string {
  const step = STEPS.find((type) => type === deed.action.type);
  return step ? t(`amend.name.${step}`, { round: deed.round }) : (sentencesOf(deed, game)[0] ?? "");
}

/** An action by its name, and then whatever it does that `told` did not say already. */
export function tellAnew(deed: LoggedAction, told: readonly string[], speaker: Speaker, game: LiveGame): string {
  const name = nameAction(deed, speaker, game);
  return [name, ...sentencesOf(deed, game).filter((each) => each !== name && !told.includes(each))].join(" ");
}

export function tellUpshot(upshot: Upshot = {}, { t }: Speaker, { guide, narrator }: LiveGame): string[] {
  const { round, over, winners, out = [], back = [] } = upshot;
  const campaign = String(guide.campaign !== undefined);
  const crowned = winners && over !== false && { names: narrator.players(winners), count: winners.length };
  return [
    ...(over === undefined ? [] : [t(over ? "amend.upshot.ends" : "amend.upshot.reopens", { campaign })]),
    ...(crowned ? [t("amend.upshot.winners", crowned)] : []),
    ...(round === undefined ? [] : [t("amend.upshot.round", { campaign, round })]),
    ...out.map((player) => t("amend.upshot.out", { name: narrator.player(player) })),
    ...back.map((player) => t("amend.upshot.back", { name: narrator.player(player) })),
  ];
}

export function tellRedo(redo: Amendment["redo"] = [], { t }: Speaker, { narrator }: LiveGame): string[] {
  return [...new Set(redo.map(({ why }) => why))].map((why) => {
    const players = new Set(redo.filter((each) => each.why === why).map(({ player }) => player));
    const what = why === "list-shown" ? "amend.redo.locks" : "amend.redo.plans";
    return `${t(what, { names: narrator.players([...players]) })} ${t(`refusal.${why}`)}`;
  });
}

export interface Hindsight {
  /** It has been undone or is about to be, so what it made of the game is not to be told as true. */
  readonly undone?: boolean;
  /** The actions as they stood just before it, as far as they are at hand. */
  readonly earlier?: ReadonlyMap<number, LoggedAction>;
}

/** `name` is whoever made it. As in its preview, the counts leave out the action that it is about. */
export function tellAmendment(
  fact: Amendment,
  name: string,
  speaker: Speaker,
  game: LiveGame,
  { undone, earlier }: Hindsight = {},
): string[] {
  const { t } = speaker;
  const { was, reason, revised, fell, returned = [], undoes } = fact;
  const what = nameAction(was, speaker, game);
  if (reason === undefined) return [t("amend.log.taken-back", { name, what })];
  const own = revised.find(({ seq }) => seq === was.seq);
  const became = own && { what: tellAnew(own, sentencesOf(was, game), speaker, game) };
  const gist = [
    t(undoes === undefined ? "amend.log.amended" : "amend.log.undone", { round: was.round, what }),
    t("log.reason", { reason }),
    became ? t(undone ? "amend.log.became" : "amend.log.now", became) : t("amend.log.struck"),
  ];
  if (undone) return gist;

  const others = revised.filter((deed) => deed !== own);
  const news = others.flatMap((deed) => {
    const before = earlier?.get(deed.seq);
    const told = before && sentencesOf(before, game);
    const isNew = told && sentencesOf(deed, game).some((each) => !told.includes(each));
    return isNew ? [t("amend.log.now", { what: tellAnew(deed, told, speaker, game) })] : [];
  });
  const counts = {
    changed: others.filter(({ seq }) => !returned.includes(seq)).length,
    returned: returned.filter((seq) => seq !== was.seq).length,
    fell: fell.filter((seq) => seq !== was.seq).length,
  };
  return [
    ...gist,
    ...tellUpshot(fact.upshot, speaker, game),
    ...tellRedo(fact.redo, speaker, game),
    ...(["changed", "returned", "fell"] as const).flatMap((how) =>
      counts[how] > 0 ? [t(`amend.log.${how}`, { count: counts[how] })] : [],
    ),
    ...news,
  ];
}
