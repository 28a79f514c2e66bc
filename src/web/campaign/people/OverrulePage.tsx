import type { ReactElement } from "react";
import { useLocation } from "wouter";
import { LIMITS } from "../../../engine/limits.ts";
import { playersOf } from "../../../rules/campaign/battle.ts";
import { MOST_BONUS } from "../../../rules/campaign/overrules.ts";
import { withdrawalOf } from "../../../rules/campaign/roster.ts";
import { useDraft, useDraftForm } from "../../game/draft.ts";
import { useSpeaker } from "../../app/language.tsx";
import { useGame } from "../../game/context.ts";
import { Choices } from "../../parts/Choices.tsx";
import type { Campaign } from "../campaign.ts";
import { ActionForm } from "./ActionForm.tsx";
import type { Desk } from "./desk.ts";
import { Count, Select, useTerritories, Words } from "./fields.tsx";

const BLANK = {
  what: "owner" as "owner" | "own" | "bonus",
  territory: "",
  owner: "",
  side: "",
  points: "",
  reason: "",
};

export default function OverrulePage({ desk }: { desk: Desk }): ReactElement {
  const { t } = useSpeaker();
  return (
    <div className="page">
      <h1>{t("club.overrule")}</h1>
      <p>{t("overrule.hint")}</p>
      <section className="card">
        <OverruleForm desk={desk} />
      </section>
    </div>
  );
}

function OverruleForm({ desk: { overrule: own, dropsPlans } }: { desk: Desk }): ReactElement {
  const { t } = useSpeaker();
  const { view, position, narrator } = useGame<Campaign>();
  const [, go] = useLocation();
  const territories = useTerritories();
  const [{ what, territory, owner, side, points, reason }, edit, forget] = useDraftForm(
    `overrule ${position.round}`,
    BLANK,
  );
  const [answer, setAnswer, forgetAnswer] = useDraft(`overrule-${own.what} ${position.round}`, "");
  const question = what === "own" && territory !== "" ? own.question(territory) : undefined;

  const owners = view.players
    .filter(({ id }) => !view.out.includes(id) || withdrawalOf(view, id)?.land === "garrison")
    .map(({ id }) => ({ id, name: narrator.player(id) }));
  const sides = [...position.battles, ...(position.upcoming?.filter(({ lapsed }) => !lapsed) ?? [])]
    .filter(({ decided }) => !decided)
    .flatMap((battle) =>
      playersOf(battle).map((player) => ({
        id: `${battle.id} ${player}`,
        name: `${narrator.label("battle", battle.id)} · ${narrator.player(player)}`,
      })),
    );

  function changeMade(): object | undefined {
    const [battle, player] = side.split(" ");
    if (what === "bonus") return side && points ? { what, battle, player, points: Number(points) } : undefined;
    if (territory === "") return undefined;
    if (what === "owner") return { what, territory, owner: owner || null };
    return answer === "" ? undefined : own.change(territory, answer);
  }

  const change = changeMade();
  const action = change && { type: "overrule", change, reason };
  const options = [
    { value: "owner", label: t("overrule.owner") },
    { value: "own", label: own.name },
    { value: "bonus", label: t("overrule.bonus") },
  ] as const;
  return (
    <ActionForm
      action={action}
      submit={t("overrule.confirm")}
      onDone={() => (forget(), forgetAnswer(), go("/log"))}
      preview={() => dropsPlans && what !== "bonus" && <strong>{t("people.drops-plans")}</strong>}
    >
      <Choices legend={t("overrule.what")} options={options} value={what} onChange={(what) => edit({ what })} />
      {what !== "bonus" && (
        <Select
          label={t("overrule.where")}
          options={territories}
          value={territory}
          onChange={(territory) => edit({ territory })}
        />
      )}
      {what === "owner" && (
        <Select
          label={t("overrule.new-owner")}
          none={t("overrule.nobody")}
          options={owners}
          value={owner}
          onChange={(owner) => edit({ owner })}
        />
      )}
      {question?.options && (
        <Select label={question.label} options={question.options} value={answer} onChange={setAnswer} />
      )}
      {question && !question.options && <Count label={question.label} min={0} value={answer} onChange={setAnswer} />}
      {question?.note && <p className="faint">{question.note}</p>}
      {what === "bonus" && (
        <>
          <p className="faint">{t(sides.length > 0 ? "overrule.bonus-hint" : "overrule.no-battles")}</p>
          <Select label={t("overrule.side")} options={sides} value={side} onChange={(side) => edit({ side })} />
          <Count
            label={t("overrule.points")}
            min={-MOST_BONUS}
            max={MOST_BONUS}
            value={points}
            onChange={(points) => edit({ points })}
          />
        </>
      )}
      <Words
        label={t("overrule.reason")}
        most={LIMITS.textLength}
        value={reason}
        onChange={(reason) => edit({ reason })}
      />
    </ActionForm>
  );
}
