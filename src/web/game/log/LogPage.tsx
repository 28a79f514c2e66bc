import { lazy, Suspense, useState, type ReactElement } from "react";
import { Link } from "wouter";
import { isClubs, amendmentIn } from "../../../engine/history.ts";
import type { Entry } from "../../../engine/log.ts";
import { useSpeaker } from "../../app/language.tsx";
import { Button } from "../../parts/Button.tsx";
import { Loading } from "../../parts/Loading.tsx";
import { Trouble } from "../../parts/Trouble.tsx";
import { fatesIn } from "../amend/fates.ts";
import { useGame } from "../context.ts";
import DownloadRecord from "./DownloadRecord.tsx";
import { LogEntry } from "./LogEntry.tsx";
import { useLog } from "./use-log.ts";

const UndoDialog = lazy(() => import("../amend/UndoDialog.tsx"));

const PAGE = 200;

export default function LogPage(): ReactElement {
  const { t } = useSpeaker();
  const { id, token, narrator, rules, version, position, isOrganiser, pages } = useGame();
  const [count, setCount] = useState(PAGE);
  const [amending, amend] = useState<Entry>();
  const { data: log, error } = useLog(count);
  const fates = fatesIn(log ?? []);
  // An amendment can go back to an earlier round, which then gets a second section.
  const starts = log?.flatMap(({ round }, row) => (round === log[row - 1]?.round ? [] : [{ round, row }])) ?? [];
  const undoing = amending && amendmentIn(amending);
  const close = () => amend(undefined);

  /** A player's take-back has no reason, and is not the organiser's to undo. */
  function mayAmend(entry: Entry): boolean {
    if (!isClubs(entry.action)) return entry.round <= position.round;
    return amendmentIn(entry)?.reason !== undefined && fates.get(entry.seq) !== "undone";
  }

  return (
    <div className="page">
      <div className="row apart">
        <h1>{t("tab.log")}</h1>
        <div className="row">
          <Link href="/log/dice" className="button">
            {t("dice.title")}
          </Link>
          <DownloadRecord id={id} token={token} name={`${rules}-${id}`} />
        </div>
      </div>
      {error ? <Trouble error={error} /> : !log && <Loading />}
      {log?.length === 0 && <p>{t("log.empty")}</p>}
      {starts.map(({ round, row }, section) => (
        <section key={row} className="card">
          <h2>{narrator.round(round)}</h2>
          <ul className="rows">
            {log?.slice(row, starts[section + 1]?.row).map((entry) => (
              <LogEntry key={entry.seq} entry={entry} log={log} fate={fates.get(entry.seq)}>
                {isOrganiser && mayAmend(entry) && (
                  <Button look="quiet" onClick={() => amend(entry)}>
                    {t(isClubs(entry.action) ? "amend.undo" : "amend.button")}
                  </Button>
                )}
              </LogEntry>
            ))}
          </ul>
        </section>
      ))}
      <Suspense>
        {amending &&
          (undoing ? (
            <UndoDialog seq={amending.seq} amendment={undoing} onClose={close} />
          ) : (
            <pages.Amend seq={amending.seq} fallen={fates.get(amending.seq) === "fell"} onClose={close} />
          ))}
      </Suspense>
      {version > count && <Button onClick={() => setCount(count + PAGE)}>{t("log.earlier")}</Button>}
    </div>
  );
}
