import { keepPreviousData, useQuery } from "@tanstack/react-query";
import type { ReactElement } from "react";
import { useLocation } from "wouter";
import type { Launch } from "../../../api/answers.ts";
import { botOf } from "../../../club/bots-seated.ts";
import { phrase } from "../../../engine/phrase.ts";
import { call } from "../../app/api.ts";
import { useSpeaker } from "../../app/language.tsx";
import { Button } from "../../parts/Button.tsx";
import { Icon } from "../../parts/Icon.tsx";
import { useGame } from "../context.ts";
import { Player } from "../Player.tsx";
import { useAsk } from "../send.ts";
import { AddressWarning, linkStart } from "./address.tsx";
import { CopyLink } from "./CopyLink.tsx";
import { QrCode } from "./QrCode.tsx";
import { useIssued } from "./use-issued.ts";
import "./links.css";

/** For the projector: one code for everyone, and who has their seat so far. */
export default function LaunchPage(): ReactElement {
  const { t } = useSpeaker();
  const { id, address, club, guide, view, version, narrator } = useGame();
  const ask = useAsk();
  const [, navigate] = useLocation();
  const [token, keep] = useIssued({ role: "launch" });
  const link = club.launchOpen && token && `${linkStart(address)}/join/${id}#${token}`;
  const seats = guide.seats(view).filter((seat) => !botOf(club, seat.id));
  // Only the server knows which seats are being played with a link of their own.
  const { data } = useQuery({
    queryKey: ["launch", token, version],
    queryFn: () => call<Launch>(`/games/${id}/launch`, { token }),
    enabled: Boolean(link),
    placeholderData: keepPreviousData,
  });
  const taken = link && data ? data.seats.filter(({ claimed }) => claimed).map((seat) => seat.id) : club.claimed;
  const claimed = seats.map((seat) => seat.id).filter((player) => taken.includes(player));

  return (
    <div className="page launch">
      <h1>{t(link ? "launch.scan" : "launch.title")}</h1>
      <AddressWarning address={address} />
      <div className="columns">
        <div className="stack">
          {link ? (
            <>
              <QrCode text={link} label={t("launch.code")} />
              <CopyLink link={link} label={t("launch.link")} />
            </>
          ) : (
            <div className="card">
              <p>{t("launch.pitch")}</p>
              <Button look="primary" onClick={() => ask("/launch", {}, keep)}>
                {t("launch.open")}
              </Button>
            </div>
          )}
        </div>
        <section className="card">
          <h2 aria-live="polite">{t("launch.count", { claimed: claimed.length, seats: seats.length })}</h2>
          <ul className="rows launch-seats">
            {seats.map(({ id: player }) => (
              <li key={player} className="heading-row">
                <Player id={player} />
                {claimed.includes(player) && (
                  <span className="row good">
                    <Icon name="tick" />
                    <span className="unseen">{t("launch.claimed")}</span>
                    <Button
                      look="quiet"
                      question={narrator.say(phrase("launch.free-sure", { player }))}
                      onClick={() => ask(`/claims/${player}`, { method: "DELETE" })}
                    >
                      {t("launch.free")}
                    </Button>
                  </span>
                )}
              </li>
            ))}
          </ul>
          {club.launchOpen && (
            <Button look="primary" onClick={() => ask("/launch", { method: "DELETE" }, () => navigate("/"))}>
              {t("launch.close")}
            </Button>
          )}
        </section>
      </div>
    </div>
  );
}
