import { useState, type ReactElement } from "react";
import { LIMITS } from "../../../engine/limits.ts";
import type { Text } from "../../../engine/text.ts";
import { useSpeaker } from "../../app/language.tsx";
import { Field, InputField } from "../../parts/Field.tsx";

interface NameProps {
  readonly label: string;
  readonly value: Text | undefined;
  readonly onChange: (name: string) => void;
}

export function NameInput({ label, value = "", onChange }: NameProps): ReactElement {
  const { text } = useSpeaker();
  return <InputField label={label} value={text(value)} maxLength={LIMITS.nameLength} onChange={onChange} />;
}

interface NumberProps {
  readonly label: string;
  readonly value: number;
  readonly most: number;
  readonly step?: "any";
  readonly onChange: (value: number) => void;
}

/** Passes on only what a file may hold. Anything else stays in the box until the focus leaves, and is explained. */
export function NumberInput({ label, value, most, step, onChange }: NumberProps): ReactElement {
  const { t } = useSpeaker();
  const [typed, setTyped] = useState<string>();
  const [refused, setRefused] = useState(false);
  return (
    <>
      <Field label={label}>
        <input
          type="number"
          required
          min={0}
          max={most}
          step={step}
          value={typed ?? value}
          aria-invalid={refused && typed !== undefined}
          onBlur={() => setTyped(undefined)}
          onChange={({ target }) => {
            setTyped(target.value);
            setRefused(!target.validity.valid);
            if (target.validity.valid) onChange(target.valueAsNumber);
          }}
        />
      </Field>
      {refused && (
        <p className="bad number-refused" role="alert">
          {t("iten.builder.bad-number", { label, step: step ?? "whole", most, value })}
        </p>
      )}
    </>
  );
}
