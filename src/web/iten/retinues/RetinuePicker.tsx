import type { ReactElement } from "react";
import { malformed } from "../../../engine/malformed.ts";
import { SAMPLE_RETINUES } from "../../../rules/iten/samples.ts";
import { useSpeaker } from "../../app/language.tsx";
import { SelectField } from "../../parts/Field.tsx";
import { FileButton } from "./FileButton.tsx";
import { readRetinue } from "./files.ts";
import { fullyNamed } from "./names.ts";
import { contentOf, type Picked } from "./picked.ts";
import { useSaved } from "./use-saved.ts";
import "../shared/shared.css";

interface Props {
  readonly label: string;
  readonly value: Picked | undefined;
  /** The retinue has at least one figure, and every figure has a name. */
  readonly onChange: (retinue: Picked) => void;
}

interface Offer {
  readonly id: string;
  readonly retinue: Picked;
}

const SAMPLES: readonly Offer[] = SAMPLE_RETINUES.map(({ id, ...retinue }) => ({
  id,
  retinue: { ...retinue, savedAs: null },
}));

/** One of the samples, of those saved on this device, or from a file. */
export function RetinuePicker({ label, value, onChange }: Props): ReactElement {
  const speaker = useSpeaker();
  const { t, text } = speaker;
  const saved = useSaved().map((retinue) => ({ id: retinue.savedAs ?? "", retinue }));
  const offered = [...saved, ...SAMPLES];
  const chosen =
    value &&
    (saved.find(({ id }) => id === value.savedAs) ??
      SAMPLES.find(({ retinue }) => contentOf(retinue) === contentOf(value)));

  function pick(id: string) {
    const picked = offered.find((each) => each.id === id);
    if (picked) onChange(picked.retinue);
  }

  async function open(file: File) {
    const retinue = await readRetinue(file);
    if (retinue.figures.length === 0) throw malformed("figures", "empty");
    onChange({ ...fullyNamed(speaker, retinue), savedAs: null });
  }

  const optionOf = ({ id, retinue }: Offer) => (
    <option key={id} value={id}>
      {text(retinue.name)}
    </option>
  );
  return (
    <div className="retinue-picker">
      <SelectField label={label} aria-label={label} value={chosen?.id ?? ""} onChange={pick}>
        {!chosen && <option value="">{value ? text(value.name) : t("iten.shared.pick-retinue")}</option>}
        {saved.length > 0 && <optgroup label={t("iten.builder.saved")}>{saved.map(optionOf)}</optgroup>}
        <optgroup label={t("iten.builder.samples")}>{SAMPLES.map(optionOf)}</optgroup>
      </SelectField>
      <FileButton label={t("iten.shared.from-file")} purpose={label} onFile={open} />
    </div>
  );
}
