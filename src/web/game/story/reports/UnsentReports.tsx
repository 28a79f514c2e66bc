import type { ReactElement } from "react";
import { useSpeaker } from "../../../app/language.tsx";
import { useGame } from "../../context.ts";
import { ReportEditor } from "./ReportEditor.tsx";
import { nameOfDraft, useReportDrafts } from "./use-report-drafts.ts";

/** The reports that were being written when their battle's briefing went, to be finished where their writer is. */
export default function UnsentReports(): ReactElement[] {
  const { t } = useSpeaker();
  const { guide, view, position, narrator } = useGame();
  const { all } = useReportDrafts();
  const briefed = guide.campaign
    ?.matches(view)
    .map(({ id, battle }) => nameOfDraft({ round: position.round, match: id, battle }));
  return all
    .filter((draft) => !briefed?.includes(nameOfDraft(draft)))
    .toSorted((one, other) => nameOfDraft(one).localeCompare(nameOfDraft(other)))
    .map((draft) => (
      <section key={nameOfDraft(draft)} className="card urgent screen-only">
        <h2>{t("draft.report.title", { place: narrator.label("battle", draft.battle), round: draft.round })}</h2>
        <p className="faint">{t("draft.report.hint")}</p>
        <ReportEditor draft={draft} />
      </section>
    ));
}
