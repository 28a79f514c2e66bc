import type { ReactElement } from "react";
import { LIMITS } from "../../engine/limits.ts";
import type { Ghosts } from "../../rules/ghosts/guide.ts";
import { nextSteps } from "../../rules/ghosts/planning.ts";
import { sectorsOf } from "../../rules/ghosts/state.ts";
import { askResult, deskForms } from "../campaign/amend-forms.ts";
import { AmendDialog } from "../game/amend/AmendDialog.tsx";
import type { Forms, Scene } from "../game/amend/forms.ts";
import type { AmendProps } from "../product.ts";
import { deskOf } from "./desk.ts";

export default function Amend(props: AmendProps): ReactElement {
  return <AmendDialog {...props} forms={forms} />;
}

export function forms(scene: Scene<Ghosts>): Forms<Ghosts> {
  const { view, speaker, legal, among, options } = scene;
  const { t } = speaker;
  return {
    plan(ask) {
      const { player } = among(ask, legal("plan"), "player");
      const from = ask.one("from", t("amend.field.from"), options("territory", sectorsOf(view, player)));
      const steps = ask.list("steps", t("amend.field.steps"), (steps) =>
        options("territory", nextSteps(view, { player, from, steps, reserve: 0 })),
      );
      const left = view.land.pack.movementPoints - steps.length;
      const amounts = options("reserve", [...Array(left + 1).keys()]);
      return { type: "plan", player, from, steps, reserve: ask.one("reserve", t("amend.field.reserve"), amounts, 0) };
    },
    "grant-rule": (ask) => ({
      ...among(ask, legal("grant-rule"), "player", "battle", "rule"),
      unit: ask.words("unit", t("ghosts.bastion.unit"), LIMITS.textLength),
    }),
    report(ask) {
      const report = askResult(ask, scene, legal("report"));
      return { ...report, moral: (!report.draw && ask.tick("moral", t("ghosts.result.moral"))) || undefined };
    },
    "close-battles"(ask) {
      const seats = view.players.map(({ id }) => id);
      return {
        ...among(ask, legal("close-battles")),
        absent: ask.some("absent", t("amend.field.absent"), options("player", seats)),
      };
    },
    "end-round": (ask) => ({
      ...among(ask, legal("end-round")),
      finish: ask.tick("finish", t("amend.field.last")) || undefined,
    }),
    ...deskForms(scene, deskOf(scene)),
  };
}
