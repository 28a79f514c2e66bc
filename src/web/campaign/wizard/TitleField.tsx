import type { ReactElement } from "react";
import { LIMITS } from "../../../engine/limits.ts";
import { useSpeaker } from "../../app/language.tsx";
import { InputField } from "../../parts/Field.tsx";

interface Props {
  readonly title: string;
  /** What the campaign is called if it is given no title. */
  readonly otherwise: string;
  readonly onChange: (title: string) => void;
}

export function TitleField({ title, otherwise, onChange }: Props): ReactElement {
  const { t } = useSpeaker();
  return (
    <InputField
      label={t("wizard.title")}
      value={title}
      maxLength={LIMITS.nameLength}
      placeholder={otherwise}
      onChange={onChange}
    />
  );
}
