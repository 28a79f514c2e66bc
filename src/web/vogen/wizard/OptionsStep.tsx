import type { ReactElement } from "react";
import type { Options } from "../../../rules/vogen/setup.ts";
import { useSpeaker } from "../../app/language.tsx";
import { Choices } from "../../parts/Choices.tsx";
import { InputField } from "../../parts/Field.tsx";

export const MOST_ROUNDS = 100;

export function OptionsStep({
  options,
  onChange,
}: {
  options: Options;
  onChange: (options: Options) => void;
}): ReactElement {
  const { t } = useSpeaker();
  return (
    <>
      <p className="faint">{t("wizard.options-hint")}</p>
      <InputField
        label={t("vogen.wizard.rounds")}
        type="number"
        min="1"
        max={MOST_ROUNDS}
        defaultValue={options.rounds}
        onChange={(value) => onChange({ ...options, rounds: Number(value) })}
      />
      <Choices
        legend={t("vogen.wizard.turn-order")}
        value={options.turnOrder}
        onChange={(turnOrder) => onChange({ ...options, turnOrder })}
        options={(["fixed", "rotating", "arrival"] as const).map((value) => ({
          value,
          label: t(`vogen.wizard.${value}`),
          hint: t(`vogen.rules.order-${value}`),
        }))}
      />
      <Choices
        legend={t("vogen.wizard.contested")}
        value={options.contestedHolder}
        onChange={(contestedHolder) => onChange({ ...options, contestedHolder })}
        options={(["defender", "nobody"] as const).map((value) => ({
          value,
          label: t(`vogen.wizard.${value}`),
          hint: t(`vogen.rules.held-by-${value}`),
        }))}
      />
    </>
  );
}
