import type { ReactElement } from "react";
import { LANGUAGES } from "../../../engine/text.ts";
import { useSpeaker } from "../../app/language.tsx";
import { Button } from "../../parts/Button.tsx";
import { optionsOf } from "../../parts/Field.tsx";
import { useGame } from "../context.ts";
import { clubTime } from "../deadlines/club-time.ts";
import { CopyLink } from "../links/CopyLink.tsx";
import { useAsk } from "../send.ts";
import { isUnderWay, type Destination } from "./use-notices.ts";

export function DestinationRow({
  destination,
  onChange,
}: {
  destination: Destination;
  onChange: () => void;
}): ReactElement {
  const { t, language } = useSpeaker();
  const { club } = useGame();
  const ask = useAsk();
  const { id, service, label, status, sentAt, connect } = destination;
  const path = `/notices/${id}`;
  const when = sentAt ? clubTime(sentAt, language, club) : "";
  const connected = status !== "connecting" && status !== "expired";
  return (
    <li className="stack">
      <div className="stack tight">
        <div className="heading-row">
          <p>
            <strong>{t(`notices.service.${service}`)}</strong> {label && (service === "discord" ? `…${label}` : label)}
          </p>
          <Button
            look="quiet"
            question={t("notices.remove-sure")}
            onClick={() => ask(path, { method: "DELETE" }, onChange)}
          >
            {t("notices.remove")}
          </Button>
        </div>
        <p role="status" className={status === "working" ? "good" : isUnderWay(destination) ? "faint" : "bad"}>
          {t(`notices.status.${status}`, { when })}
        </p>
      </div>
      {status === "connecting" && connect && (
        <>
          <div className="row">
            <a className="button primary" href={connect.link} target="_blank" rel="noreferrer">
              {t("notices.open-telegram")}
            </a>
          </div>
          <p className="faint">{t("notices.or-send", { bot: connect.bot })}</p>
          <CopyLink link={connect.command} label={t("notices.command")} />
        </>
      )}
      <div className="row">
        <select
          aria-label={t("notices.language")}
          value={destination.language}
          onChange={(event) => ask(path, { method: "PUT", body: { language: event.target.value } }, onChange)}
        >
          {optionsOf(LANGUAGES, (each) => new Intl.DisplayNames(each, { type: "language" }).of(each))}
        </select>
        {connected && <Button onClick={() => ask(`${path}/test`, {}, onChange)}>{t("notices.test")}</Button>}
      </div>
    </li>
  );
}
