import { useEffect, useMemo, useRef, type ReactElement } from "react";
import { Route, Router, useSearchParams } from "wouter";
import { memoryLocation } from "wouter/memory-location";
import type { TableGame } from "../../../../club/club-night.ts";
import { useSpeaker } from "../../../app/language.tsx";
import { PrintedGames, useTableOf } from "../../club/use-night.ts";
import { useGame } from "../../context.ts";
import { useTitle } from "../moments.ts";
import { PrintPage } from "./PrintPage.tsx";

/** A4 less its margins, in CSS pixels, with a little to spare. */
const PAPER = { width: 700, height: 1010 };
const ZOOMS = [1, 0.9, 0.8, 0.7, 0.6, 0.5];
const BLANKS = ["table", "winner", "score"] as const;

export function BriefingsPage(): ReactElement {
  const { t } = useSpeaker();
  const { guide, view } = useGame();
  const [query] = useSearchParams();
  const matches = guide.campaign?.matches(view) ?? [];
  const asked = query.get("matches");
  const chosen = asked
    ? [...new Set(asked.split(","))].filter((id) => matches.some((match) => match.id === id))
    : matches.filter(({ decided, early }) => !decided && !early).map(({ id }) => id);
  return (
    <PrintPage title={t("story.print.briefings")} ready={chosen.length > 0}>
      {chosen.length === 0 && <p>{t("story.print.no-battles")}</p>}
      <PrintedGames value={gamesIn(query)}>
        {chosen.map((id) => (
          <Sheet key={id} match={id} />
        ))}
      </PrintedGames>
    </PrintPage>
  );
}

/** The plan that the organiser was looking at, which may not be posted yet. */
function gamesIn(query: URLSearchParams): TableGame[] | undefined {
  const matches = query.get("matches")?.split(",") ?? [];
  return query
    .get("tables")
    ?.split(",")
    .flatMap((given, row) => {
      const [, table, sitting, terrain] = /^(\d+)\.(\d+)\.(.*)$/.exec(given) ?? [];
      const match = matches[row];
      return match && table
        ? [{ match, table: Number(table), sitting: Number(sitting), terrain: terrain || null }]
        : [];
    });
}

/** The battle's own page, so that paper and phone never disagree. */
function Sheet({ match }: { match: string }): ReactElement {
  const { t } = useSpeaker();
  const { pages, position } = useGame();
  const game = useTableOf(match);
  const title = useTitle();
  const sheet = useRef<HTMLElement>(null);
  const { hook } = useMemo(() => memoryLocation({ path: `/${match}`, static: true }), [match]);

  useEffect(() => {
    const fit = () => sheet.current && fitToPaper(sheet.current);
    addEventListener("beforeprint", fit);
    return () => removeEventListener("beforeprint", fit);
  }, []);

  return (
    <article ref={sheet} className="sheet">
      <p className="sheet-head">
        <bdi>{title}</bdi> <span>{t("standings.round", { round: position.round })}</span>
      </p>
      <Router hook={hook}>
        <Route path="/*" component={pages.Briefing} />
      </Router>
      <div className="sheet-blanks">
        {BLANKS.map((blank) => (
          <p key={blank}>
            {blank === "table" && game
              ? t("tonight.where", { table: game.table, sitting: game.sitting })
              : t(`story.blank.${blank}`)}
          </p>
        ))}
      </div>
    </article>
  );
}

/** A side with many special rules would otherwise run on to a second page. */
function fitToPaper(sheet: HTMLElement): void {
  const zoom = ZOOMS.find((each) => {
    Object.assign(sheet.style, { width: `${PAPER.width / each}px`, padding: "0" });
    return sheet.offsetHeight * each <= PAPER.height;
  });
  Object.assign(sheet.style, { width: "", padding: "" });
  sheet.style.setProperty("--zoom", String(zoom ?? ZOOMS.at(-1)));
}
