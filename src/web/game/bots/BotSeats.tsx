import { useState, type ReactElement } from "react";
import { botOf, type BotSeat } from "../../../club/bots-seated.ts";
import { useSpeaker } from "../../app/language.tsx";
import { useGame } from "../context.ts";
import { Player } from "../Player.tsx";
import { useAsk } from "../send.ts";
import { Button, PlainButton } from "../../parts/Button.tsx";
import { Dialog } from "../../parts/Dialog.tsx";
import { BotForm } from "./BotForm.tsx";
import { tellBattles } from "./tell-bots.ts";

/** Which seats bots play, and the ways to change that. */
export default function BotSeats(): ReactElement | undefined {
  const { t } = useSpeaker();
  const game = useGame();
  const { guide, view, club, position, narrator, isOrganiser, mayActFor } = game;
  const ask = useAsk();
  const [open, setOpen] = useState<{ seated?: BotSeat }>();
  const close = () => setOpen(undefined);
  const playing = guide.standings(view).flatMap(({ player, out }) => (out ? [] : [player]));
  const players = guide
    .seats(view)
    .map(({ id }) => id)
    .filter((id) => playing.includes(id) && mayActFor(id) && !botOf(club, id));
  const bots = (club.bots ?? []).filter(({ round = position.round }) => round >= position.round);
  if (position.phase === "over" || players.length + bots.length === 0) return undefined;

  const add = t(isOrganiser ? "bots.add" : "bots.add-mine");
  const dismiss = ({ player, round }: BotSeat) =>
    ask(`/bots/${player}${round === undefined ? "" : `?round=${round}`}`, { method: "DELETE" });
  return (
    <section className="card screen-only" aria-label={t("bots.title")}>
      <div className="row apart">
        <h2>{t("bots.title")}</h2>
        {players.length > 0 && <PlainButton onClick={() => setOpen({})}>{add}</PlainButton>}
      </div>
      <p className="faint">{t(guide.campaign ? "bots.hint" : "bots.hint-skirmish")}</p>
      {bots.length > 0 && (
        <ul className="rows">
          {bots.map((seated) => {
            const { player, round, kind, volunteer } = seated;
            const free = volunteer !== undefined && !botOf(club, volunteer, round);
            const when = round === undefined ? t("bots.when.always") : t("bots.when.round", { round });
            return (
              <li key={`${player}/${round}`} className="row apart">
                <div>
                  <Player id={player} />
                  <p className="faint">
                    {t(`bots.kind.${kind}`)}
                    {guide.campaign &&
                      ` · ${when} · ${tellBattles({ ...seated, volunteer: free ? volunteer : undefined }, t, game)}`}
                  </p>
                </div>
                {(round === undefined ? isOrganiser : mayActFor(player)) && (
                  <span className="row">
                    <PlainButton look="quiet" onClick={() => setOpen({ seated })}>
                      {t("bots.change")}
                    </PlainButton>
                    <Button look="quiet" onClick={() => dismiss(seated)}>
                      {t("bots.dismiss")}
                    </Button>
                  </span>
                )}
              </li>
            );
          })}
        </ul>
      )}
      {open && (
        <Dialog title={open.seated ? narrator.player(open.seated.player) : add} onClose={close}>
          <BotForm players={players} seated={open.seated} onDone={close} />
        </Dialog>
      )}
    </section>
  );
}
