import { LRUCache } from "lru-cache";
import type { ClubGame } from "../../club/game.ts";
import type { Speaker } from "../../messages/speaker.ts";
import type { Destination, Queued } from "../../store/notices.ts";
import { linkAddress } from "../address.ts";
import type { Services } from "../services.ts";
import { defuse, type Carrier, type Message } from "./carriers/carrier.ts";
import { readerOf, voiceFor } from "./reader.ts";
import { isLatest, summarise, type Summary } from "./summary.ts";
import type { Topic } from "./topics.ts";
import { joinLines, wording, type Line } from "./wording.ts";

const LONGEST_SUBJECT = 120;

export interface Composed {
  /** None if nothing in the outbox is still true. */
  readonly message?: Message;
  /** The rows that it stands for, and those passed over as no longer true. */
  readonly rows: readonly Queued[];
}

/** Makes a destination's next message from the front of its outbox: a summary, or as many notices as fit. */
export class Composer {
  /** A round's picture is drawn once for each language, and not for each reader. */
  private readonly summaries = new LRUCache<string, Promise<Summary>>({ max: 12 });

  constructor(private readonly services: Services) {}

  async next(destination: Destination, outbox: readonly Queued[], carrier: Carrier): Promise<Composed> {
    const { store, referee, now } = this.services;
    const { game } = await referee.read(destination.game);
    const reader = await readerOf(store, destination);
    if (!reader) return { rows: outbox };
    const voice = voiceFor(game, reader, destination);
    const word = wording(game, reader, voice, now());
    const address = await linkAddress(this.services);
    // No token: a device that has opened its own link remembers it.
    const link = address ? `\n${address}/g/${destination.game}` : "";
    const title = game.title ?? "Warroom";
    const textOf = (lines: readonly string[]) => [title, ...lines].map(carrier.escape).join("\n");
    const messageOf = (lines: readonly string[], picture?: Buffer): Message => ({
      subject: shorten(defuse(`${title}: ${lines[0]}`), LONGEST_SUBJECT),
      text: shorten(textOf(lines), carrier.room(picture !== undefined) - link.length) + link,
      picture,
    });

    const rows: Queued[] = [];
    let lines: Line[] = [];
    for (const row of outbox) {
      const topic: Topic = JSON.parse(row.topic);
      if (topic.kind === "summary" && isLatest(game, topic)) {
        if (lines.length > 0) break;
        const summary = await this.summary(destination.game, game, topic, voice);
        // A round that was ended, reopened and ended again is summed up once.
        const same = outbox.filter((each) => each.topic === row.topic);
        return { message: messageOf(summary.lines, summary.picture), rows: [...rows, ...same] };
      }
      const more = [...lines, ...word(topic)];
      if (lines.length > 0 && textOf(joinLines(more, voice)).length + link.length > carrier.room(false)) break;
      lines = more;
      rows.push(row);
    }
    return { message: lines.length > 0 ? messageOf(joinLines(lines, voice)) : undefined, rows };
  }

  private async summary(
    id: string,
    game: ClubGame,
    ended: Topic & { kind: "summary" },
    speaker: Speaker,
  ): Promise<Summary> {
    const log = await this.services.store.games.log(id, 0, game.version);
    const key = `${id} ${game.version} ${speaker.language}`;
    const summary = this.summaries.get(key) ?? summarise(game, log, ended, speaker);
    this.summaries.set(key, summary);
    return summary;
  }
}

/** Cuts at a line's end if one is near, and never through a character or an escape. */
function shorten(text: string, most: number): string {
  if (text.length <= most) return text;
  const kept = text.slice(0, most - 1);
  const lineEnd = kept.lastIndexOf("\n") + 1;
  return `${lineEnd > most / 2 ? kept.slice(0, lineEnd) : kept.replace(/\\+$|[\ud800-\udbff]$/, "")}…`;
}
