import type { ReactElement } from "react";
import { FEATURES } from "../../rules/ghosts/features.ts";
import { hasFeature } from "../../rules/ghosts/land.ts";
import { useDraft } from "../app/draft.ts";
import { useSpeaker } from "../app/language.tsx";
import { Select } from "../campaign/people/fields.tsx";
import { OverruleForm } from "../campaign/people/OverruleForm.tsx";
import { useGhosts } from "./use-ghosts.ts";

export default function Overrule(): ReactElement {
  const { t } = useSpeaker();
  const { view, narrator } = useGhosts();
  const [chosen, choose, forget] = useDraft(`overrule-feature ${view.round}`, "");
  const feature = FEATURES.find((each) => each === chosen);

  function fields(territory: string) {
    const options = FEATURES.filter((id) => id !== "hive-city").map((id) => ({
      id,
      name: t(hasFeature(view.land, territory, id) ? "overrule.remove" : "overrule.add", {
        name: narrator.label("feature", id),
      }),
    }));
    return <Select label={t("overrule.feature-field")} options={options} value={chosen} onChange={choose} />;
  }

  const change = (territory: string) =>
    feature && { what: "feature", territory, feature, present: !hasFeature(view.land, territory, feature) };
  const own = { label: t("overrule.feature"), fields, change, forget };
  return <OverruleForm own={own} dropsPlans={view.planned.length > 0} />;
}
