import type { ReactElement } from "react";
import { LIMITS } from "../../../engine/limits.ts";
import type { PlayerId } from "../../../engine/seat.ts";
import { sideOf } from "../../../rules/campaign/battle.ts";
import type { SectorBattle } from "../../../rules/ghosts/facts.ts";
import type { Ghosts } from "../../../rules/ghosts/guide.ts";
import { useSpeaker } from "../../app/language.tsx";
import { useCommand } from "../../campaign/use-command.ts";
import { useSend } from "../../game/send.ts";
import { Button } from "../../parts/Button.tsx";
import { Field, optionsOf } from "../../parts/Field.tsx";
import { Dice } from "../Dice.tsx";
import { useGhosts } from "../use-ghosts.ts";
import { aimedAt } from "./use-battles.ts";

interface Props {
  readonly battle: SectorBattle;
  readonly player: PlayerId;
}

/** A side's bastion roll, and the special rules that it earns. */
export function Bastion({ battle, player }: Props): ReactElement | undefined {
  const { t } = useSpeaker();
  const { view, narrator } = useGhosts();
  const { mayActFor } = useCommand(battle);
  const send = useSend<Ghosts>();
  const { bastionDice: dice, bastionFaces, specialRules, grants } = sideOf(battle, player);
  const open = !battle.decided && !battle.lapsed;
  if (dice === 0 || (specialRules === null && !open)) return undefined;
  if (specialRules === null) {
    return (
      <>
        <p>{t("ghosts.bastion.hint", view.land.pack.bastion)}</p>
        {mayActFor(player) && (
          <Button look="primary" onClick={() => send({ type: "roll-bastion", player, ...aimedAt(view, battle) })}>
            {t("ghosts.bastion.roll", { dice })}
          </Button>
        )}
      </>
    );
  }
  return (
    <>
      <p className="row">
        <Dice faces={bastionFaces} /> {t("ghosts.bastion.earned", { earned: specialRules })}
      </p>
      {grants.map(({ unit, rule }) => (
        <p key={rule}>
          <bdi>{unit}</bdi>: <strong>{narrator.label("rule", rule)}</strong>
        </p>
      ))}
      {open && mayActFor(player) && grants.length < specialRules && (
        <GrantForm key={grants.length} battle={battle} player={player} />
      )}
    </>
  );
}

function GrantForm({ battle, player }: Props): ReactElement {
  const { t, language } = useSpeaker();
  const { view, narrator } = useGhosts();
  const send = useSend<Ghosts>();
  const rules = Object.keys(view.land.pack.specialRules)
    .filter((id) => !sideOf(battle, player).grants.some(({ rule }) => rule === id))
    .map((id) => ({ id, name: narrator.label("rule", id) }))
    .sort((one, other) => one.name.localeCompare(other.name, language));

  function grant(form: FormData) {
    const [unit = "", rule = ""] = ["unit", "rule"].map((field) => (form.get(field) as string).trim());
    send({ type: "grant-rule", player, unit, rule, ...aimedAt(view, battle) });
  }

  return (
    <form
      className="stack screen-only"
      onSubmit={(event) => {
        event.preventDefault();
        grant(new FormData(event.currentTarget));
      }}
    >
      <Field label={t("ghosts.bastion.unit")}>
        <input name="unit" required pattern=".*\S.*" maxLength={LIMITS.textLength} autoComplete="off" />
      </Field>
      <Field label={t("ghosts.bastion.rule")}>
        <select name="rule" required>
          <option value="">{t("people.choose")}</option>
          {optionsOf(rules, ({ name }) => name)}
        </select>
      </Field>
      <Button look="primary">{t("ghosts.bastion.grant")}</Button>
    </form>
  );
}
