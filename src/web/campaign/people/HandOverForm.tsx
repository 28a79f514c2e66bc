import type { ReactElement } from "react";
import { useDraft } from "../../game/draft.ts";
import { useSpeaker } from "../../app/language.tsx";
import { ActionForm } from "./ActionForm.tsx";
import type { FormProps } from "./desk.ts";
import { Words } from "./fields.tsx";

export function HandOverForm({ player, onDone }: FormProps): ReactElement {
  const { t } = useSpeaker();
  const [name, setName, forget] = useDraft(`hand-over ${player}`, "");
  const action = name.trim() === "" ? undefined : { type: "hand-over", player, name: name.trim() };
  return (
    <ActionForm action={action} submit={t("people.hand-over")} onDone={(answer) => (forget(), onDone(answer))}>
      <p>{t("people.hand-over-hint")}</p>
      <Words label={t("people.field.successor")} value={name} onChange={setName} />
    </ActionForm>
  );
}
