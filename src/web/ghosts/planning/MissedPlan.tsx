import type { ReactElement } from "react";
import { phrase } from "../../../engine/phrase.ts";
import type { Plan } from "../../../rules/ghosts/facts.ts";
import { useSpeaker } from "../../app/language.tsx";
import { PlainButton } from "../../parts/Button.tsx";
import { useGhosts } from "../use-ghosts.ts";
import type { Planning } from "./use-planner.ts";

const valuesOf = ({ player, from, steps, reserve }: Plan) => ({ player, route: [from, ...steps].join(" "), reserve });

/** Tells whoever was still tapping out a march when orders closed that it did not count, and which one did. */
export function MissedPlan({ planning: { missed, close } }: { planning: Planning }): ReactElement | undefined {
  const { t } = useSpeaker();
  const { narrator } = useGhosts();
  if (!missed) return undefined;
  const { unsent, standing } = missed;
  return (
    <section className="card" role="alert">
      <h2>{t("draft.plan.missed")}</h2>
      <p>{narrator.say(phrase("draft.plan.unsent", valuesOf(unsent)))}</p>
      {standing && <p>{narrator.say(phrase("draft.plan.stands", valuesOf(standing)))}</p>}
      <div className="row">
        <PlainButton onClick={close}>{t("app.close")}</PlainButton>
      </div>
    </section>
  );
}
