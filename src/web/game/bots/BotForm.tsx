import { useState, type ReactElement } from "react";
import { BOT_KINDS, botOf, type BotKind, type BotSeat } from "../../../club/bots-seated.ts";
import type { PlayerId } from "../../../engine/seat.ts";
import { useSpeaker } from "../../app/language.tsx";
import { useGame } from "../context.ts";
import { useAsk } from "../send.ts";
import { Button } from "../../parts/Button.tsx";
import { Field } from "../../parts/Field.tsx";

/** No id has a colon in it. */
const [ANYONE, DICE] = [":anyone", ":dice"];
const FOR_GOOD = "";

interface Props {
  /** Those whose seat a new bot could take. */
  readonly players: readonly PlayerId[];
  /** The bot to change, if it is not a new one. */
  readonly seated?: BotSeat;
  readonly onDone: () => void;
}

export function BotForm({ players, seated, onDone }: Props): ReactElement {
  const { t } = useSpeaker();
  const { guide, view, club, position, narrator, isOrganiser } = useGame();
  const ask = useAsk();
  const [player = "", setPlayer] = useState(seated?.player ?? players.at(-1));
  const [when, setWhen] = useState(
    String(seated ? (seated.round ?? FOR_GOOD) : isOrganiser ? FOR_GOOD : position.round),
  );
  const [kind, setKind] = useState(seated?.kind ?? "good");
  const [picked, setBattles] = useState(seated?.battles === "rolled" ? DICE : (seated?.volunteer ?? ANYONE));
  const round = when === FOR_GOOD ? undefined : Number(when);
  const volunteers = (guide.campaign?.staying(view) ?? [])
    .map(({ id }) => id)
    .filter((id) => id !== player && !botOf(club, id, round));
  const battles = picked === DICE || volunteers.includes(picked) ? picked : ANYONE;

  function seat() {
    const volunteer = volunteers.find((id) => id === battles);
    const body = { kind, round, battles: battles === DICE ? "rolled" : "played", volunteer };
    ask(`/bots/${player}`, { method: "PUT", body }, onDone);
  }

  return (
    <form className="stack" onSubmit={(event) => (event.preventDefault(), seat())}>
      {!seated && isOrganiser && (
        <Field label={t("bots.for")}>
          <select value={player} onChange={({ target }) => setPlayer(target.value)}>
            {players.map((id) => (
              <option key={id} value={id}>
                {narrator.player(id)}
              </option>
            ))}
          </select>
        </Field>
      )}
      {!seated && guide.campaign && (
        <Field label={t("bots.when")}>
          <select value={when} onChange={({ target }) => setWhen(target.value)}>
            {isOrganiser && <option value={FOR_GOOD}>{t("bots.when.always")}</option>}
            {[position.round, position.round + 1].map((each) => (
              <option key={each} value={each}>
                {t("bots.when.round", { round: each })}
              </option>
            ))}
          </select>
        </Field>
      )}
      <Field label={t("bots.kind")}>
        <select value={kind} onChange={({ target }) => setKind(target.value as BotKind)}>
          {BOT_KINDS.toReversed().map((each) => (
            <option key={each} value={each}>
              {t(`bots.kind.${each}`)}
            </option>
          ))}
        </select>
      </Field>
      {guide.campaign && (
        <>
          <Field label={t("bots.battles")}>
            <select value={battles} onChange={({ target }) => setBattles(target.value)}>
              <option value={ANYONE}>{t("bots.battles.anyone")}</option>
              {volunteers.map((id) => (
                <option key={id} value={id}>
                  {t("bots.battles.volunteer", { name: narrator.player(id) })}
                </option>
              ))}
              <option value={DICE}>{t(isOrganiser ? "bots.battles.dice" : "bots.battles.dice-offered")}</option>
            </select>
          </Field>
          <p className="faint">
            {t("bots.form-hint")} {t(round === undefined ? "bots.form-hint.always" : "bots.form-hint.round")}
          </p>
        </>
      )}
      <div className="row">
        <Button look="primary">{t(seated ? "bots.save" : "bots.seat")}</Button>
      </div>
    </form>
  );
}
