import type { ReactElement } from "react";
import { phrase } from "../../../engine/phrase.ts";
import type { Plan } from "../../../rules/ghosts/facts.ts";
import type { Ghosts } from "../../../rules/ghosts/guide.ts";
import { forceFrom } from "../../../rules/ghosts/march.ts";
import { previewAttacks } from "../../../rules/ghosts/planning.ts";
import { sectorsOf, ownerOf } from "../../../rules/ghosts/state.ts";
import { useSpeaker } from "../../app/language.tsx";
import { useSend } from "../../game/send.ts";
import { Button, PlainButton } from "../../parts/Button.tsx";
import { showOutcome } from "../show-outcome.ts";
import { sectorWithFeatures } from "../sectors.ts";
import { useGhosts } from "../use-ghosts.ts";
import { AttackInShort, AttackPreview } from "./AttackPreview.tsx";
import type { Planner } from "./use-planner.ts";

interface Props {
  readonly planner: Planner;
  readonly onClose: () => void;
}

/** The march so far, step by step, and the button that hands it in. */
export function PlanSheet({ planner, onClose }: Props): ReactElement | undefined {
  const speaker = useSpeaker();
  const { t } = speaker;
  const { view, position, narrator, me } = useGhosts();
  const send = useSend<Ghosts>();
  const { player, plan } = planner;
  const replaces = !position.turn.includes(player);
  const keepOld = replaces && <PlainButton onClick={onClose}>{t("ghosts.plan.keep-old")}</PlainButton>;

  function handedIn() {
    onClose();
    showOutcome();
  }

  const question = replaces && player !== me ? narrator.say(phrase("ghosts.plan.replace-sure", { player })) : undefined;
  if (!plan) {
    const [from = ""] = sectorsOf(view, player);
    const stayPut = { type: "plan" as const, player, from, steps: [], reserve: view.land.pack.movementPoints };
    return keepOld || <Button onClick={() => send(stayPut, handedIn)}>{t("ghosts.plan.stay")}</Button>;
  }
  const left = view.land.pack.movementPoints - plan.steps.length;
  const lastAttack = previewAttacks(view, plan).at(-1);
  return (
    <section className="card" aria-label={t("ghosts.plan.march")}>
      <div className="heading-row">
        <h2>{t("ghosts.plan.from", { sector: sectorWithFeatures(view, plan.from, speaker) })}</h2>
        <PlainButton disabled={!planner.mayUndo} onClick={planner.undo}>
          {t("ghosts.plan.undo")}
        </PlainButton>
      </div>
      {plan.steps.length > 0 && <StepList plan={plan} />}
      <label className="heading-row">
        <span>{t("ghosts.plan.reserve")}</span>
        <select value={plan.reserve} onChange={(event) => planner.keep(Number(event.target.value))}>
          {Array.from({ length: left + 1 }, (_, points) => (
            <option key={points}>{points}</option>
          ))}
        </select>
      </label>
      <div className="stack tight">
        {lastAttack && <AttackInShort attack={lastAttack} />}
        <Button
          look={plan.steps.length > 0 ? "primary" : undefined}
          question={question}
          onClick={() => send({ type: "plan", ...plan }, handedIn)}
        >
          {t(plan.steps.length === 0 ? "ghosts.plan.stay" : "ghosts.plan.send")}
        </Button>
      </div>
      {keepOld}
      <p className="faint">
        {!view.land.options.openPlans && t("ghosts.plan.sealed-hint")}{" "}
        {t(!replaces && position.turn.length === 1 ? "ghosts.plan.last-hint" : "ghosts.plan.change-hint")}
      </p>
    </section>
  );
}

function StepList({ plan }: { plan: Plan }): ReactElement {
  const speaker = useSpeaker();
  const { view, narrator } = useGhosts();
  const attacks = previewAttacks(view, plan);
  return (
    <ol className="rows ghosts-steps">
      {forceFrom(view, plan).legs.map(({ step, territory, flight }) => {
        const attack = attacks.find(({ battle }) => battle.step === step);
        const owner = ownerOf(view, territory);
        const kind = attack ? (territory === view.land.hive ? "assault" : "attack") : owner === null ? "claim" : "move";
        const sector = sectorWithFeatures(view, territory, speaker);
        return (
          <li key={step} className="stack tight">
            <p>
              <strong>{step}.</strong> {narrator.say(phrase(`ghosts.leg.${kind}`, { sector, defender: owner ?? "" }))}{" "}
              {flight && <span className="tag">{speaker.t("ghosts.leg.flight")}</span>}
            </p>
            {attack && <AttackPreview attack={attack} />}
          </li>
        );
      })}
    </ol>
  );
}
