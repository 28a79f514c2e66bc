import type { ReactElement } from "react";
import type { Options } from "../../../rules/ghosts/setup.ts";
import { useSpeaker } from "../../app/language.tsx";
import { Choices, Tick } from "../../parts/Choices.tsx";
import { optionsOf, SelectField } from "../../parts/Field.tsx";

const TIERS = [0, 1, 2, 3];

interface Props {
  readonly options: Options;
  readonly onChange: (options: Options) => void;
}

export function OptionsStep({ options, onChange }: Props): ReactElement {
  const { t } = useSpeaker();
  const set = (part: Partial<Options>) => onChange({ ...options, ...part });
  return (
    <>
      <p className="faint">{t("wizard.options-hint")}</p>
      <Choices
        legend={t("ghosts.wizard.plans")}
        value={options.openPlans}
        onChange={(openPlans) => set({ openPlans })}
        options={(["sealed", "open"] as const).map((plans) => ({
          value: plans === "open",
          label: t(`ghosts.wizard.${plans}`),
          hint: t(`ghosts.rules.plans-${plans}`),
        }))}
      />
      <Choices
        legend={t("ghosts.wizard.attacker")}
        value={options.attackerConquers}
        onChange={(attackerConquers) => set({ attackerConquers })}
        options={(["attacked", "any"] as const).map((value) => ({ value, label: t(`ghosts.wizard.${value}`) }))}
      />
      <Tick checked={options.defenderConquers} onChange={(defenderConquers) => set({ defenderConquers })}>
        {t("ghosts.wizard.defender")}
      </Tick>
      <Choices
        legend={t("ghosts.wizard.ceded-by")}
        value={options.cededBy}
        onChange={(cededBy) => set({ cededBy })}
        options={(["loser", "winner"] as const).map((value) => ({ value, label: t(`ghosts.wizard.${value}`) }))}
      />
      <SelectField
        label={t("ghosts.wizard.tier")}
        value={options.tierAgainstNone}
        onChange={(chosen) => set({ tierAgainstNone: Number(chosen) })}
      >
        {optionsOf(TIERS)}
      </SelectField>
    </>
  );
}
