import { lazy, Suspense, useState, type ReactElement } from "react";
import { Link } from "wouter";
import { isClubs } from "../../../engine/club.ts";
import { useSpeaker } from "../../app/language.tsx";
import { Button } from "../../parts/Button.tsx";
import { Loading } from "../../parts/Loading.tsx";
import { Trouble } from "../../parts/Trouble.tsx";
import { fatesIn } from "../amend/fates.ts";
import { useGame } from "../context.ts";
import DownloadRecord from "./DownloadRecord.tsx";
import { LogEntry } from "./LogEntry.tsx";
import { useLog } from "./use-log.ts";

const AmendDialog = lazy(() => import("../amend/AmendDialog.tsx"));

const PAGE = 200;

export default function LogPage(): ReactElement {
  const { t } = useSpeaker();
  const { id, token, narrator, rules, version, isOrganiser, pages } = useGame();
  const [count, setCount] = useState(PAGE);
  const [amending, amend] = useState<number>();
  const { data: log, error } = useLog(count);
  const fates = fatesIn(log ?? []);
  // An amendment can go back to an earlier round, which then gets a second section.
  const starts = log?.flatMap(({ round }, row) => (round === log[row - 1]?.round ? [] : [{ round, row }])) ?? [];
  const instead = pages.Overrule && <Link href="/club/overrule">{t("overrule.instead")}</Link>;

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
              <LogEntry key={entry.seq} entry={entry} fate={fates.get(entry.seq)}>
                {isOrganiser && !isClubs(entry.action) && fates.get(entry.seq) !== "fell" && (
                  <Button look="quiet" onClick={() => amend(entry.seq)}>
                    {t("amend.button")}
                  </Button>
                )}
              </LogEntry>
            ))}
          </ul>
        </section>
      ))}
      <Suspense>
        {amending !== undefined && <AmendDialog seq={amending} instead={instead} onClose={() => amend(undefined)} />}
      </Suspense>
      {version > count && <Button onClick={() => setCount(count + PAGE)}>{t("log.earlier")}</Button>}
    </div>
  );
}
