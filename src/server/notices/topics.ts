import { isClubFact } from "../../club/club.ts";
import type { CancelledDate } from "../../club/dates.ts";
import type { ClubGame } from "../../club/game.ts";
import type { Entry } from "../../engine/log.ts";
import type { LinkHolder } from "../../club/facts.ts";
import type { PlayerId } from "../../engine/seat.ts";
import type { Queued } from "../../store/notices.ts";
import { newToken } from "../tokens.ts";
import { allNews, newsFor, type News } from "./news.ts";

/** What the outbox holds. `keys` are those of the news that was awaited at the time. */
export type Topic =
  | { readonly kind: "test" }
  | { readonly kind: "news"; readonly key: string }
  | { readonly kind: "reminder"; readonly due: string; readonly keys: readonly string[] }
  | { readonly kind: "overdue"; readonly keys: readonly string[] }
  | { readonly kind: "summary"; readonly round: number; readonly final: boolean }
  | { readonly kind: "cancelled"; readonly date: CancelledDate }
  | CalledOff;

interface CalledOff {
  readonly kind: "called-off";
  readonly round: number;
  readonly match: string;
  readonly at: string;
  /** With none, the organiser called it off. */
  readonly by?: PlayerId;
}

const awaitedIn = (news: readonly News[]) => news.filter(({ awaited }) => awaited).map(({ key }) => key);

/** What one entry of the log gives a reader to be told. */
export function topicsOf(before: ClubGame, entry: Entry, after: ClubGame, reader: LinkHolder): Topic[] {
  const topics: Topic[] = [];
  const final = after.state.phase === "over";
  if (final ? before.state.phase !== "over" : after.state.round > before.state.round) {
    topics.push({ kind: "summary", round: final ? before.state.round : after.state.round - 1, final });
  }

  const news = newsFor(after, reader);
  // A new chapter's first moves are news to the destinations that came with it.
  const opens = entry.facts.some(({ type }) => type === "club/follows");
  const old = new Set(opens ? [] : newsFor(before, reader).map(({ key }) => key));
  for (const each of news) if (!old.has(each.key)) topics.push({ kind: "news", key: each.key });

  for (const fact of entry.facts.filter(isClubFact)) {
    const { type } = fact;
    if (type === "club/reminded") topics.push({ kind: "reminder", due: fact.due, keys: awaitedIn(news) });
    if (type === "club/overdue" && (reader.role === "organiser" || reader.role === "spectator")) {
      topics.push({ kind: "overdue", keys: awaitedIn(allNews(after, reader)) });
    }
    if (type === "club/date-dropped") {
      const by = entry.actor.role === "player" ? fact.player : undefined;
      topics.push({ kind: "called-off", round: entry.round, match: fact.match, at: fact.at, by });
    }
    if (type === "club/date-cancelled" && fact.agreed) topics.push({ kind: "cancelled", date: fact });
  }
  return topics;
}

/** A test, and all that holds already. */
export function firstTopics(game: ClubGame, reader: LinkHolder): Topic[] {
  return [{ kind: "test" }, ...newsFor(game, reader).map(({ key }): Topic => ({ kind: "news", key }))];
}

export function rowsOf(destination: string, seq: number, topics: readonly Topic[]): Queued[] {
  return topics.map((topic, place) => ({ id: newToken(), destination, seq, place, topic: JSON.stringify(topic) }));
}
