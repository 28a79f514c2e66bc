import type { ReactElement } from "react";
import { indexOf } from "../../rules/vogen/city.ts";
import { fortsOn, squareAt } from "../../rules/vogen/state.ts";
import { useDraft } from "../app/draft.ts";
import { useSpeaker } from "../app/language.tsx";
import { OverruleForm } from "../campaign/people/OverruleForm.tsx";
import { Field } from "../parts/Field.tsx";
import { useVogen } from "./use-vogen.ts";

export default function Overrule(): ReactElement {
  const { t } = useSpeaker();
  const { view } = useVogen();
  const [forts, setForts, forget] = useDraft(`overrule-forts ${view.round}`, "");
  const fields = (territory: string) => (
    <>
      <Field label={t("overrule.forts-field", { now: fortsOn(squareAt(view, indexOf(view.city, territory))) })}>
        <input type="number" required min={0} value={forts} onChange={(event) => setForts(event.target.value)} />
      </Field>
      {view.battles.some(({ id }) => id === territory) && <p className="faint">{t("overrule.briefing-fixed")}</p>}
    </>
  );
  const change = (territory: string) => (forts === "" ? undefined : { what: "forts", territory, forts: Number(forts) });
  const own = { label: t("overrule.forts"), fields, change, forget };
  return <OverruleForm own={own} dropsPlans={false} />;
}
