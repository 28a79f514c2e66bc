import { LRUCache } from "lru-cache";
import { Damaged } from "../../store/faults.ts";
import { Denied } from "../denied.ts";
import type { Services } from "../services.ts";
import type { Bot } from "./bot.ts";
import type { Carriers } from "./carriers/index.ts";
import { Collector } from "./collector.ts";
import { Sender } from "./sender.ts";

const STEP_EVERY_MS = 1000;
const REPORT_EVERY_MS = 10 * 60_000;
const REST_DAMAGED_MS = 60_000;

/** All its state is in the store, so it carries on after a restart as if nothing had happened. */
export class Worker {
  private readonly collector: Collector;
  private readonly sender: Sender;
  /** A fault that stays is met at every step, and would flood the host's window. */
  private readonly reported = new LRUCache<string, true>({ max: 100, ttl: REPORT_EVERY_MS });
  /** Finding the damage in a game again can take a fold of its whole log. */
  private readonly damaged = new LRUCache<string, true>({ max: 1000, ttl: REST_DAMAGED_MS });
  private timer?: NodeJS.Timeout;
  private running?: Promise<void>;

  constructor(
    private readonly services: Services,
    carriers: Carriers,
    private readonly bot: Bot | undefined,
    private readonly report: (error: unknown) => void,
  ) {
    this.collector = new Collector(services);
    this.sender = new Sender(services, carriers);
  }

  /** It goes by the clock and not by each change, so that a burst of changes makes one message. */
  start(): void {
    this.timer = setInterval(() => void this.step(), STEP_EVERY_MS).unref();
  }

  /** Lets a send finish, or it would be made again at the next start. */
  async stop(): Promise<void> {
    clearInterval(this.timer);
    await this.running;
    await this.apart(this.bot?.stop());
  }

  step(): Promise<void> {
    return (this.running ??= this.apart(this.work()).finally(() => (this.running = undefined)));
  }

  private async work(): Promise<void> {
    const behind = await this.services.store.notices.behind();
    for (const id of new Set(behind.map(({ game }) => game))) {
      if (this.damaged.has(id)) continue;
      const destinations = behind.filter(({ game }) => game === id);
      await this.apart(this.collector.collect(id, destinations));
    }
    const ready = await this.sender.ready();
    await Promise.all([this.bot?.poll(), ...ready.map((each) => this.sender.send(each))].map((job) => this.apart(job)));
  }

  /** One game's fault must not hold up the others. A game that was deleted meanwhile is no fault. */
  private async apart(job: Promise<void> | undefined): Promise<void> {
    await job?.catch((error: unknown) => {
      if (error instanceof Damaged) this.damaged.set(error.game, true);
      if (error instanceof Denied || this.reported.has(String(error))) return;
      this.reported.set(String(error), true);
      this.report(error);
    });
  }
}
