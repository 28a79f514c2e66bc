import type { ReactElement } from "react";
import { known } from "../../engine/known.ts";
import { phrase } from "../../engine/phrase.ts";
import { findBattle, playersOf } from "../../rules/campaign/battle.ts";
import type { Vogen } from "../../rules/vogen/guide.ts";
import { askResult, deskForms } from "../campaign/amend-forms.ts";
import { AmendDialog } from "../game/amend/AmendDialog.tsx";
import type { Forms, Scene } from "../game/amend/forms.ts";
import type { AmendProps } from "../product.ts";
import { deskOf } from "./desk.ts";

export default function Amend(props: AmendProps): ReactElement {
  return <AmendDialog {...props} forms={forms} />;
}

export function forms(scene: Scene<Vogen>): Forms<Vogen> {
  const { view, narrator, speaker, legal, among } = scene;
  const { t } = speaker;
  return {
    report(ask) {
      const report = askResult(ask, scene, legal("report"));
      if (!report.draw) return report;
      const scores = playersOf(known(findBattle(view.battles, report.battle), report.battle)).map((player) => {
        const label = narrator.say(phrase("vogen.result.points-of", { player }));
        return [player, ask.number(`victoryPoints.${player}`, label, { min: 0, step: "any" })];
      });
      return { ...report, victoryPoints: Object.fromEntries(scores) };
    },
    "roll-off": (ask) => ({ type: "roll-off", battle: among(ask, legal("report"), "battle").battle }),
    "end-round": (ask) => ({
      ...among(ask, legal("end-round")),
      final: ask.tick("final", t("amend.field.last")) || undefined,
    }),
    ...deskForms(scene, deskOf(scene)),
  };
}
