import type { ReactElement } from "react";
import { phrase } from "../../../engine/phrase.ts";
import { sideOf } from "../../../rules/campaign/battle.ts";
import { counterAttackOn } from "../../../rules/ghosts/briefing.ts";
import { whoCedes } from "../../../rules/ghosts/counter-attack.ts";
import type { SectorBattle } from "../../../rules/ghosts/facts.ts";
import type { Ghosts } from "../../../rules/ghosts/guide.ts";
import { sectorsToCede } from "../../../rules/ghosts/previews.ts";
import { forceOf } from "../../../rules/ghosts/state.ts";
import { useSpeaker } from "../../app/language.tsx";
import { useSend } from "../../game/send.ts";
import { Button } from "../../parts/Button.tsx";
import { optionsOf, SelectField } from "../../parts/Field.tsx";
import { sectorWithFeatures, type Pointer } from "../sectors.ts";
import { useGhosts } from "../use-ghosts.ts";

/** A defender who has won may strike back. */
export function OfferTask({ battle }: { battle: SectorBattle }): ReactElement {
  const { t } = useSpeaker();
  const { view, narrator, me } = useGhosts();
  const send = useSend<Ghosts>();
  const { id, attacker, defender } = battle;
  const counter = counterAttackOn(view, battle);
  const values = {
    battle: id,
    attacker,
    defender,
    you: String(me === defender),
    reserve: forceOf(view, defender)?.reserve ?? 0,
    mine: sideOf(counter, defender).points,
    theirs: sideOf(counter, attacker).points,
  };
  const answer = (type: "counter-attack" | "decline") => send({ type, player: defender, battle: id });
  return (
    <section className="card urgent">
      <h2>{narrator.say(phrase("ghosts.offer.title", values))}</h2>
      <p>{narrator.say(phrase("ghosts.offer.hint", values))}</p>
      <div className="row">
        <Button look="primary" onClick={() => answer("counter-attack")}>
          {t("ghosts.offer.accept")}
        </Button>
        <Button question={narrator.say(phrase("ghosts.offer.decline-sure", values))} onClick={() => answer("decline")}>
          {t("ghosts.offer.decline")}
        </Button>
      </div>
    </section>
  );
}

/** The price of a lost counter-attack. */
export function CedeTask({ battle, pointer }: { battle: SectorBattle; pointer: Pointer }): ReactElement {
  const speaker = useSpeaker();
  const { t } = speaker;
  const { view, narrator, me } = useGhosts();
  const send = useSend<Ghosts>();
  const { id, attacker, defender } = battle;
  const player = whoCedes(view, battle);
  const reader = { won: String(me === attacker), lost: String(me === defender) };
  const sectors = sectorsToCede(view, battle);
  const territory = sectors.find((each) => each === pointer.selected);
  return (
    <section className="card urgent">
      <h2>
        {narrator.say(phrase(player === defender ? "ghosts.task.cede" : "ghosts.task.take", { attacker, defender }))}
      </h2>
      <p>{narrator.say(phrase("ghosts.cede.hint", { attacker, defender, ...reader }))}</p>
      <SelectField label={t("ghosts.cede.sector")} value={territory ?? ""} onChange={pointer.select}>
        <option value="" disabled>
          {t("people.choose")}
        </option>
        {optionsOf(sectors, (each) => sectorWithFeatures(view, each, speaker))}
      </SelectField>
      {territory !== undefined && (
        <Button look="primary" onClick={() => send({ type: "cede", player, battle: id, territory })}>
          {narrator.say(phrase(player === defender ? "ghosts.cede.give" : "ghosts.cede.take", { territory }))}
        </Button>
      )}
    </section>
  );
}
