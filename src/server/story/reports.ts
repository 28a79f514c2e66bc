import { nextEntry } from "../../engine/game.ts";
import { namesAt } from "../../club/holders.ts";
import { own } from "../../engine/known.ts";
import type { Actor, Entry } from "../../engine/log.ts";
import { isTold, reportsIn, withoutRemoved, type Report, type Told } from "../../club/reports.ts";
import type { StoredGame } from "../../store/games.ts";
import type { Photo } from "../../store/photos.ts";
import type { Store } from "../../store/store.ts";
import { clubChange } from "../moves.ts";
import type { Decision, OpenGame } from "../referee.ts";

export interface SignedReport extends Report {
  /** Its author's name, if the seat has changed hands since. */
  readonly formerHolder?: string;
}

/** Every open briefing asks for the reports at each change, so a log is read once for as long as its game stays open. */
const READ = new WeakMap<StoredGame, { version: number; told: readonly Entry[] }>();

async function toldIn(store: Store, { stored, game }: OpenGame): Promise<readonly Entry[]> {
  const { version = 0, told = [] } = READ.get(stored) ?? {};
  if (version >= game.version) return told.filter(({ seq }) => seq <= game.version);
  const since = await store.games.log(stored.id, version, game.version);
  const all = [...told, ...since.filter(({ facts }) => facts.some(isTold))];
  READ.set(stored, { version: game.version, told: all });
  return all;
}

export async function reportsOf(store: Store, open: OpenGame): Promise<SignedReport[]> {
  const { handOvers } = open.game.club;
  return reportsIn(await toldIn(store, open)).map((report) => {
    const formerHolder = report.player && own(namesAt(handOvers, report.id) ?? {}, report.player);
    return formerHolder ? { ...report, formerHolder } : report;
  });
}

/** Writes or removes a report. The words that it does away with leave the stored log too, so no later backup has them. */
export async function telling(
  store: Store,
  open: OpenGame,
  actor: Actor,
  told: Omit<Told, "type">,
  photos: { readonly added: readonly Photo[]; readonly dropped: readonly string[] },
): Promise<Decision> {
  const { stored, game } = open;
  const removes = told.text === "" && told.photos.length === 0;
  const change = clubChange(removes ? "remove-report" : "tell-battle", { type: "club/battle-told", ...told });
  const log = [...(await toldIn(store, open)), nextEntry(game, change, { at: "", actor })];
  const emptied = withoutRemoved(log).filter((entry, index) => entry !== log[index]);
  return {
    ...change,
    async alongside(stores) {
      await stores.photos.add(stored.id, photos.added);
      await stores.photos.delete(stored.id, photos.dropped);
      await stores.reports.empty(stored.id, emptied);
      if (emptied.length > 0) READ.delete(stored);
    },
  };
}
