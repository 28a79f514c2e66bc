import type { ReactElement } from "react";
import { MODEL_BOUNDS } from "../../bots/battle-model.ts";
import type { Settings } from "../../lab/experiment.ts";
import { useSpeaker } from "../app/language.tsx";
import { InputField } from "../parts/Field.tsx";

export type Assumed = Pick<Settings, "model" | "cap">;

const CAPS = { least: 10, most: 200 };

/** What the figures rest on is always in view, and can be changed. */
export function Assumptions({
  assumed,
  onChange,
}: {
  assumed: Assumed;
  onChange: (assumed: Assumed) => void;
}): ReactElement {
  const { t } = useSpeaker();
  const { model, cap } = assumed;
  const slider = (label: string, value: number, { least, most }: typeof CAPS, set: (value: number) => void) => (
    <InputField
      label={label}
      type="range"
      min={least}
      max={most}
      value={value}
      onChange={(value) => set(Number(value))}
    />
  );
  const part = (name: keyof typeof model) =>
    slider(t(`fair.model.${name}`, { value: model[name] }), model[name], MODEL_BOUNDS[name], (value) =>
      onChange({ cap, model: { ...model, [name]: value } }),
    );
  return (
    <div>
      <p className="faint">{t("fair.assumption", { edge: model.edge })}</p>
      <details>
        <summary>{t("fair.assumptions")}</summary>
        <div className="columns">
          {part("edge")}
          {part("perk")}
          {part("drawn")}
          {slider(t("fair.model.cap", { value: cap }), cap, CAPS, (value) => onChange({ model, cap: value }))}
        </div>
      </details>
    </div>
  );
}
