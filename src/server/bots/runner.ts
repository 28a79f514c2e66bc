import type { ClubGame } from "../../club/game.ts";
import { Damaged } from "../../store/faults.ts";
import { Denied } from "../denied.ts";
import { hasRoomToPlay } from "../log-room.ts";
import type { Services } from "../services.ts";
import { botsAtWork, nextBotMove } from "./next-move.ts";

/** A skirmish is watched move by move. In a campaign the pause only keeps bots from crowding people out. */
const PAUSE_MS = { skirmish: 1200, campaign: 250 };
const SWEEP_MS = 15_000;

/** Nothing is stored: no bot has a move, or the game went on during the pause. */
class NoMove extends Error {
  constructor(readonly overtakenBy?: ClubGame) {
    super();
  }
}

/** Plays the bots' moves, one to a pause. All that it needs is in the log, so any process can take a game up. */
export class BotRunner {
  private readonly pauses = new Map<string, NodeJS.Timeout>();
  private readonly underWay = new Set<Promise<unknown>>();
  /** The version at which each game was seen to have no bot at work. Another process may have seated one since. */
  private readonly quietAt = new Map<string, number>();
  private sweeper?: NodeJS.Timeout;

  constructor(
    private readonly services: Services,
    private readonly report: (fault: unknown) => void,
  ) {}

  start(): void {
    this.sweeper = setInterval(() => this.track(this.sweep()), SWEEP_MS).unref();
    this.services.referee.onChange((id, game) => this.wake(id, game));
    this.services.bots?.drive(() => (this.track(this.sweep()), this.settled()));
    this.track(this.sweep());
  }

  async stop(): Promise<void> {
    clearInterval(this.sweeper);
    this.sweeper = undefined;
    for (const pause of this.pauses.values()) clearTimeout(pause);
    await this.settled();
  }

  private async settled(): Promise<void> {
    while (this.underWay.size > 0) await Promise.all(this.underWay);
  }

  private track(work: Promise<unknown>): void {
    const tracked: Promise<unknown> = work.catch(this.report).finally(() => this.underWay.delete(tracked));
    this.underWay.add(tracked);
  }

  /** Finds what no change here has told of: games from before a restart, imports, and those of a process that died. */
  private async sweep(): Promise<void> {
    const { store, referee } = this.services;
    const watched = new Map((await store.orders.watched()).map(({ game, version }) => [game, version]));
    for (const id of this.quietAt.keys()) if (!watched.has(id)) this.quietAt.delete(id);
    for (const [id, version] of watched) {
      if (!this.sweeper || this.quietAt.get(id) === version || this.pauses.has(id)) continue;
      await referee.read(id).then(
        ({ game }) => this.wake(id, game),
        (fault) => this.failed(id, version, fault),
      );
    }
  }

  private wake(id: string, game: ClubGame): void {
    if (!this.sweeper) return;
    clearTimeout(this.pauses.get(id));
    this.pauses.delete(id);
    const hasBots = hasRoomToPlay(game) && botsAtWork(game).length > 0;
    if (!hasBots) return void this.quietAt.set(id, game.version);
    const move = () => {
      this.pauses.delete(id);
      this.track(this.move(id, game));
    };
    if (this.services.bots) move();
    else this.pauses.set(id, setTimeout(move, game.rules.campaign ? PAUSE_MS.campaign : PAUSE_MS.skirmish).unref());
  }

  private async move(id: string, seen: ClubGame): Promise<void> {
    const { referee, timekeeper } = this.services;
    try {
      // A player's own queued orders come before their stand-in's.
      if (seen.rules.campaign) await timekeeper.attend(id);
      await referee.change({ id, actor: { role: "bot" } }, async (open) => {
        if (open.game.version !== seen.version) throw new NoMove(open.game);
        const change = await nextBotMove(open);
        if (!change) throw new NoMove();
        return change;
      });
    } catch (fault) {
      if (!(fault instanceof NoMove)) this.failed(id, seen.version, fault);
      else if (fault.overtakenBy) this.wake(id, fault.overtakenBy);
    }
  }

  /** A deleted game is no fault, and a damaged one will not mend. After any other, the next sweep tries again. */
  private failed(id: string, version: number, fault: unknown): void {
    if (fault instanceof Damaged) this.quietAt.set(id, version);
    if (!(fault instanceof Denied && fault.status === 404)) this.report(fault);
  }
}
