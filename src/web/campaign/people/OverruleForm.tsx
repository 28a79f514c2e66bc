import type { ReactElement, ReactNode } from "react";
import { useLocation } from "wouter";
import { LIMITS } from "../../../engine/limits.ts";
import { playersOf } from "../../../rules/campaign/battle.ts";
import { MOST_BONUS } from "../../../rules/campaign/bonus.ts";
import { withdrawalOf } from "../../../rules/campaign/roster.ts";
import { useDraftForm } from "../../app/draft.ts";
import { useSpeaker } from "../../app/language.tsx";
import { useGame } from "../../game/context.ts";
import { Choices } from "../../parts/Choices.tsx";
import { Field } from "../../parts/Field.tsx";
import type { Campaign } from "../campaign.ts";
import { ActionForm } from "./ActionForm.tsx";
import { Select, useTerritories, Words } from "./fields.tsx";

interface Props {
  /** What only this campaign's map has, with the change that its fields make to a territory once filled in. */
  readonly own: {
    readonly label: string;
    fields(territory: string): ReactNode;
    change(territory: string): object | undefined;
    forget(): void;
  };
  readonly dropsPlans: boolean;
}

const BLANK = {
  what: "owner" as "owner" | "own" | "bonus",
  territory: "",
  owner: "",
  side: "",
  points: "",
  reason: "",
};

export function OverruleForm({ own, dropsPlans }: Props): ReactElement {
  const { t } = useSpeaker();
  const { view, position, narrator } = useGame<Campaign>();
  const [, go] = useLocation();
  const territories = useTerritories();
  const [{ what, territory, owner, side, points, reason }, edit, forget] = useDraftForm(
    `overrule ${position.round}`,
    BLANK,
  );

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
    return what === "own" ? own.change(territory) : { what, territory, owner: owner || null };
  }

  const change = changeMade();
  const action = change && { type: "overrule", change, reason };
  const options = [
    { value: "owner", label: t("overrule.owner") },
    { value: "own", label: own.label },
    { value: "bonus", label: t("overrule.bonus") },
  ] as const;
  return (
    <ActionForm
      action={action}
      submit={t("overrule.confirm")}
      onDone={() => (forget(), own.forget(), go("/log"))}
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
      {what === "own" && territory !== "" && own.fields(territory)}
      {what === "bonus" && (
        <>
          <p className="faint">{t(sides.length > 0 ? "overrule.bonus-hint" : "overrule.no-battles")}</p>
          <Select label={t("overrule.side")} options={sides} value={side} onChange={(side) => edit({ side })} />
          <Field label={t("overrule.points")}>
            <input
              type="number"
              required
              min={-MOST_BONUS}
              max={MOST_BONUS}
              value={points}
              onChange={(event) => edit({ points: event.target.value })}
            />
          </Field>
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
