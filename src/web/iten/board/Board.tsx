import { useEffect, useMemo, useRef, useState, type ReactElement } from "react";
import { useSpeaker } from "../../app/language.tsx";
import { BoardLayout } from "../../game/BoardLayout.tsx";
import { Latest } from "../../game/log/Latest.tsx";
import { Card } from "../../parts/Card.tsx";
import { MarksLegend, TerrainLegend } from "../table/Legend.tsx";
import { nudgeByKey } from "../table/Nudge.tsx";
import { useSkirmish } from "../use-skirmish.ts";
import { AmbushSheet } from "./AmbushSheet.tsx";
import { FigureSheet } from "./FigureSheet.tsx";
import { afterNudge } from "./gestures.ts";
import { LastRoll } from "./LastRoll.tsx";
import { LiveTable } from "./LiveTable.tsx";
import { Now } from "./Now.tsx";
import { planOf, type Picks } from "./plan.ts";
import { Roster } from "./Roster.tsx";
import "./board.css";

const NOTHING: Picks = {};
/** As in the board's style sheet: below this, the sheet lies over the foot of the screen. */
const NARROW = "(width < 900px)";

export function Board(): ReactElement {
  const { t } = useSpeaker();
  const { view, version, seat } = useSkirmish();
  const root = useRef<HTMLDivElement>(null);
  // Picks belong to the position in which they were made.
  const [made, setMade] = useState({ version, picks: NOTHING });
  const picks = made.version === version ? made.picks : NOTHING;
  const myTurn = seat !== undefined && seat === view.active;
  const plan = useMemo(() => planOf(view, picks, myTurn), [view, picks, myTurn]);
  const pick = (next: Picks) => setMade({ version, picks: next });
  const planning = { plan, pick };

  // It is told only once a drag has ended, so the page never moves under a finger.
  const [focus, setFocus] = useState<string>();
  useEffect(() => {
    if (focus === undefined || !matchMedia(NARROW).matches) return void scrollTo(0, 0);
    // The table keeps the top of the screen, though the last roll or a banner may yet arrive above it.
    const watcher = new ResizeObserver(() => root.current?.querySelector(".board-map")?.scrollIntoView());
    watcher.observe(document.body);
    return () => watcher.disconnect();
  }, [focus]);

  // The keyboard follows the work: into a sheet as it opens, and back to the Now card when its button has gone.
  const open = plan.figure?.id ?? plan.ambush?.lane.figure;
  useEffect(() => {
    const lost = document.activeElement === document.body;
    const next = root.current?.querySelector<HTMLElement>(open ? ".sheet-start" : ".now-start");
    if (lost || (open && !document.activeElement?.closest(".board-sheet"))) next?.focus({ preventScroll: true });
  }, [open, picks, version]);

  return (
    <div
      ref={root}
      className="skirmish"
      data-room={focus !== undefined}
      onKeyDown={(event) => plan.pace && nudgeByKey(event, (by) => pick(afterNudge(view, plan, by)))}
    >
      <BoardLayout
        now={
          <>
            <Now />
            <LastRoll />
          </>
        }
        map={<LiveTable {...planning} myTurn={myTurn} onFocus={setFocus} />}
        sheet={
          plan.ambush ? (
            <AmbushSheet ambush={plan.ambush} pick={pick} />
          ) : (
            plan.figure && <FigureSheet key={`${plan.figure.id} ${picks.target}`} figure={plan.figure} {...planning} />
          )
        }
      >
        {view.players.map(({ id }) => (
          <Roster key={id} player={id} onPick={(figure) => pick({ figure })} />
        ))}
        <Latest />
        <Card title={t("table.key.title")}>
          <TerrainLegend terrain={view.ground.terrain} />
          <MarksLegend />
          <p className="faint">{t("table.keys")}</p>
          <p className="faint">{t("iten.reconstructed")}</p>
        </Card>
      </BoardLayout>
    </div>
  );
}
