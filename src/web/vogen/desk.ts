import { groundOf } from "../../rules/vogen/people.ts";
import { indexOf } from "../../rules/vogen/city.ts";
import { outlook, suggestStart } from "../../rules/vogen/outlook.ts";
import { fortsOn, squareAt, type State } from "../../rules/vogen/state.ts";
import type { DeskOf } from "../campaign/people/desk.ts";

type FortsChange = { what: "forts"; territory: string; forts: number };

export const deskOf: DeskOf<State, FortsChange> = ({ view, speaker: { t } }) => ({
  ground: groundOf(view),
  offerTeams: true,
  dropsPlans: false,
  suggestStart: () => suggestStart(view),
  outlook: (action) => outlook(view, action),
  overrule: {
    what: "forts",
    name: t("overrule.forts"),
    question: (territory) => ({
      label: t("overrule.forts-field", { now: fortsOn(squareAt(view, indexOf(view.city, territory))) }),
      note: view.battles.some(({ id }) => id === territory) ? t("overrule.briefing-fixed") : undefined,
    }),
    change: (territory, forts) => ({ what: "forts", territory, forts: Number(forts) }),
  },
});
