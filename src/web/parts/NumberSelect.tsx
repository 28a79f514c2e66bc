import type { ReactElement } from "react";
import { optionsOf, SelectField } from "./Field.tsx";

interface Props {
  readonly label: string;
  readonly value: number;
  readonly least: number;
  readonly most: number;
  readonly show?: (value: number) => string;
  readonly onChange: (value: number) => void;
}

export function NumberSelect({ label, value, least, most, show = String, onChange }: Props): ReactElement {
  return (
    <SelectField label={label} aria-label={label} value={value} onChange={(chosen) => onChange(Number(chosen))}>
      {optionsOf(
        Array.from({ length: most - least + 1 }, (_, index) => least + index),
        show,
      )}
    </SelectField>
  );
}
