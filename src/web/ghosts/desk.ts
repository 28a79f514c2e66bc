import { groundOf } from "../../rules/ghosts/people.ts";
import { FEATURES, type Feature } from "../../rules/ghosts/features.ts";
import { hasFeature } from "../../rules/ghosts/land.ts";
import { outlook, suggestStart } from "../../rules/ghosts/outlook.ts";
import type { View } from "../../rules/ghosts/state.ts";
import type { DeskOf } from "../campaign/people/desk.ts";

type FeatureChange = { what: "feature"; territory: string; feature: Exclude<Feature, "hive-city">; present: boolean };

export const deskOf: DeskOf<View, FeatureChange> = ({ view, narrator, speaker: { t } }) => ({
  ground: groundOf(view),
  offerTeams: false,
  dropsPlans: view.planned.length > 0,
  suggestStart: () => suggestStart(view),
  outlook: (action) => outlook(view, action),
  overrule: {
    what: "feature",
    name: t("overrule.feature"),
    question: (territory) => ({
      label: t("overrule.feature-field"),
      options: FEATURES.filter((id) => id !== "hive-city").map((id) => ({
        id,
        name: t(hasFeature(view.land, territory, id) ? "overrule.remove" : "overrule.add", {
          name: narrator.label("feature", id),
        }),
      })),
    }),
    change(territory, answer) {
      const feature = answer as FeatureChange["feature"];
      return { what: "feature", territory, feature, present: !hasFeature(view.land, territory, feature) };
    },
  },
});
