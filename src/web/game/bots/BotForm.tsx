import { useState, type ReactElement } from "react";
import { BOT_KINDS, botOf, type BotKind, type BotSeat } from "../../../club/bots-seated.ts";
import type { PlayerId } from "../../../engine/seat.ts";
import { useSpeaker } from "../../app/language.tsx";
import { optionsOf, SelectField } from "../../parts/Field.tsx";
import { useGame } from "../context.ts";
import { useAsk } from "../send.ts";
import { Button } from "../../parts/Button.tsx";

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
        <SelectField label={t("bots.for")} value={player} onChange={setPlayer}>
          {optionsOf(players, narrator.player)}
        </SelectField>
      )}
      {!seated && guide.campaign && (
        <SelectField label={t("bots.when")} value={when} onChange={setWhen}>
          {isOrganiser && <option value={FOR_GOOD}>{t("bots.when.always")}</option>}
          {optionsOf([position.round, position.round + 1], (each) => t("bots.when.round", { round: each }))}
        </SelectField>
      )}
      <SelectField label={t("bots.kind")} value={kind} onChange={(chosen) => setKind(chosen as BotKind)}>
        {optionsOf(BOT_KINDS.toReversed(), (each) => t(`bots.kind.${each}`))}
      </SelectField>
      {guide.campaign && (
        <>
          <SelectField label={t("bots.battles")} value={battles} onChange={setBattles}>
            <option value={ANYONE}>{t("bots.battles.anyone")}</option>
            {optionsOf(volunteers, (id) => t("bots.battles.volunteer", { name: narrator.player(id) }))}
            <option value={DICE}>{t(isOrganiser ? "bots.battles.dice" : "bots.battles.dice-offered")}</option>
          </SelectField>
          <p className="faint">
            {t("bots.form-hint")} {t(round === undefined ? "bots.form-hint.always" : "bots.form-hint.round")}
          </p>
        </>
      )}
      <div className="row">
        <Button look="primary">{t(seated ? "app.save" : "bots.seat")}</Button>
      </div>
    </form>
  );
}
