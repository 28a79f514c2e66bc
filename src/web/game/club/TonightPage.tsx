import type { ReactElement } from "react";
import { MOST_TABLES, planNight } from "../../../club/club-night.ts";
import { randomKey } from "../../app/api.ts";
import { InputField } from "../../parts/Field.tsx";
import { NumberSelect } from "../../parts/NumberSelect.tsx";
import { useDraftForm } from "../draft.ts";
import { useSpeaker } from "../../app/language.tsx";
import { Button } from "../../parts/Button.tsx";
import { Tick } from "../../parts/Choices.tsx";
import { useGame } from "../context.ts";
import { isWholeDate, zoneOf } from "../deadlines/club-time.ts";
import { TooLate } from "../deadlines/Countdown.tsx";
import { dayAt, momentOf } from "../deadlines/zones.ts";
import { Player } from "../Player.tsx";
import { useAsk } from "../send.ts";
import { Winners } from "../Winners.tsx";
import { useAvailable } from "./available.ts";
import { FinishTonight } from "./FinishTonight.tsx";
import { tonightsDate } from "./night-dates.ts";
import { Schedule } from "./Schedule.tsx";
import { useNightMatches } from "./use-matches.ts";
import { useNight, type DatedNight } from "./use-night.ts";
import { useNow } from "./use-now.ts";

const USUAL = { tables: 2, sittings: 2 };
const MOST_SITTINGS_OFFERED = 6;

export default function TonightPage(): ReactElement {
  const { t } = useSpeaker();
  const { isOrganiser, position } = useGame();
  const night = useNight();
  const plans = isOrganiser && position.phase !== "over";
  return (
    <div className="page">
      <h1>{t("club.tonight")}</h1>
      <Winners />
      {plans ? <Planner posted={night} /> : night ? <Schedule night={night} /> : <p>{t("tonight.not-planned")}</p>}
      {plans && <FinishTonight />}
    </div>
  );
}

function Planner({ posted }: { posted?: DatedNight }): ReactElement {
  const { t } = useSpeaker();
  const { club, position } = useGame();
  const ask = useAsk();
  const [now, members, matches] = [useNow(), useAvailable(), useNightMatches()];
  const [today, earliest] = [dayAt(now, zoneOf(club)), tonightsDate(now, zoneOf(club))];
  const [draft, change, forget] = useDraftForm(`night/${position.round}`, {
    date: posted?.date ?? today,
    coming: posted?.coming ?? members,
    tables: club.tonight?.tables ?? USUAL.tables,
    sittings: club.tonight?.sittings ?? USUAL.sittings,
    replanned: false,
  });
  const edit = (part: Partial<typeof draft>) => change({ ...part, replanned: true });
  const { tables, sittings } = draft;
  const coming = draft.coming.filter((player) => members.includes(player));
  const date = isWholeDate(draft.date) ? draft.date : today;
  // Once posted, a plan stays as it is while results come in, or games would change tables in mid-play.
  const standing = draft.replanned ? undefined : posted;
  const send = (method: "PUT" | "DELETE", body?: object) =>
    ask("/tonight", { method, body, idempotencyKey: randomKey() }, forget);

  return (
    <>
      <section className="card">
        <fieldset>
          <legend>{t("tonight.coming")}</legend>
          <div className="row">
            {members.map((player) => (
              <Tick
                key={player}
                checked={coming.includes(player)}
                onChange={(on) => edit({ coming: members.filter((id) => (id === player ? on : coming.includes(id))) })}
              >
                <Player id={player} />
              </Tick>
            ))}
          </div>
        </fieldset>
        <div className="columns">
          <InputField
            label={t("tonight.date")}
            type="date"
            min={earliest}
            max="2999-12-31"
            value={draft.date}
            onChange={(date) => edit({ date })}
          />
          <NumberSelect
            label={t("tonight.tables")}
            value={tables}
            least={1}
            most={Math.max(tables, Math.min(MOST_TABLES, members.length))}
            onChange={(count) => edit({ tables: count })}
          />
          <NumberSelect
            label={t("tonight.sittings")}
            value={sittings}
            least={1}
            most={Math.max(sittings, MOST_SITTINGS_OFFERED)}
            onChange={(count) => edit({ sittings: count })}
          />
        </div>
        <TooLate at={momentOf(`${date}T00:00`, zoneOf(club))} />
      </section>
      {matches.length === 0 && !posted ? (
        <p className="card">{t("battle.none", { phase: position.phase })}</p>
      ) : standing ? (
        <Schedule night={standing}>
          <Button onClick={() => edit({})}>{t("tonight.again")}</Button>
          <Button question={t("tonight.take-down-sure")} onClick={() => send("DELETE")}>
            {t("tonight.take-down")}
          </Button>
        </Schedule>
      ) : (
        <Schedule night={{ ...planNight(matches, coming, tables, sittings), date }}>
          <Button look="primary" onClick={() => send("PUT", { date, coming, tables, sittings })}>
            {t("tonight.post")}
          </Button>
          {posted && <Button onClick={forget}>{t("tonight.keep-posted")}</Button>}
        </Schedule>
      )}
    </>
  );
}
