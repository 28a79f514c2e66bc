import { gameDraft, tabDraft } from "../../../app/draft-store.ts";
import { useDraftIn } from "../../../app/draft.ts";
import type { Memory } from "../../../app/memory.ts";
import { useGame } from "../../context.ts";
import type { PhotoLimits, Report } from "../answers.ts";

/** The battle that a report is of. */
interface About {
  readonly round: number;
  readonly match: string;
  readonly battle: string;
}

export interface ReportDraft extends About {
  readonly text: string;
  /** The earlier report's photos that stay, by their ids. */
  readonly keep: readonly string[];
  readonly limits: PhotoLimits;
  /** The text that the form opened with. */
  readonly opened: string;
}

export interface ReportDrafts {
  readonly all: readonly ReportDraft[];
  of(about: About): ReportDraft | undefined;
  /** The photos to add, in base64. */
  photosOf(about: About): Memory<readonly string[]>;
  open(about: About, limits: PhotoLimits, earlier?: Report): void;
  write(draft: ReportDraft): void;
  forget(about: About): void;
}

export const nameOfDraft = ({ round, match, battle }: About): string => `${round} ${match} ${battle}`;

/** They are kept together, so that a page can find those whose battle has left it. */
export function useReportDrafts(): ReportDrafts {
  const { id, token } = useGame();
  const memory = gameDraft<readonly ReportDraft[]>({ id, token }, "reports");
  const [all, set] = useDraftIn(memory, []);
  // Read afresh, since another report may be typed in while this one is on its way.
  const without = (about: About) => (memory.read() ?? []).filter((each) => nameOfDraft(each) !== nameOfDraft(about));
  const of = (about: About) => all.find((each) => nameOfDraft(each) === nameOfDraft(about));
  const photosOf = (about: About) => tabDraft<readonly string[]>(`photos.${id} ${token} ${nameOfDraft(about)}`);
  const write = (draft: ReportDraft) => set([...without(draft), draft]);
  return {
    all,
    of,
    photosOf,
    open({ round, match, battle }, limits, earlier) {
      const { text = "", photos: keep = [] } = earlier ?? {};
      write({ round, match, battle, limits, text, keep, opened: text });
    },
    write,
    forget(about) {
      photosOf(about).write(undefined);
      set(without(about));
    },
  };
}
