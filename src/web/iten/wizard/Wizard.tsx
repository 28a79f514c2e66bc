import type { ReactElement } from "react";
import { known } from "../../../engine/known.ts";
import { RECORD_FORMAT } from "../../../engine/rule-set.ts";
import { DEFAULT_OPTIONS } from "../../../rules/iten/house-rules.ts";
import { TABLE_LIMITS } from "../../../rules/iten/limits.ts";
import { SAMPLE_RETINUES } from "../../../rules/iten/samples.ts";
import { useSpeaker } from "../../app/language.tsx";
import { Steps } from "../../host/Steps.tsx";
import { useDraft } from "../../host/use-draft.ts";
import { InputField } from "../../parts/Field.tsx";
import type { WizardProps } from "../../product.ts";
import { asEdited } from "../retinues/picked.ts";
import { useSaved } from "../retinues/use-saved.ts";
import { HouseRuleSwitches } from "../shared/HouseRuleSwitches.tsx";
import { DeployStep, faultsOf } from "./DeployStep.tsx";
import { deployedIn, SEATS, type Draft } from "./draft.ts";
import { LAYOUTS } from "./pieces.ts";
import { PlayersStep } from "./PlayersStep.tsx";
import { TerrainStep } from "./TerrainStep.tsx";
import "./wizard.css";

function blank(): Draft {
  const contender = (seat: number) => ({ name: "", retinue: { ...known(SAMPLE_RETINUES[seat], seat), savedAs: null } });
  const { id, table } = known(LAYOUTS[0], "layout");
  return { contenders: [contender(0), contender(1)], options: DEFAULT_OPTIONS, layout: id, table };
}

export default function Wizard({ create }: WizardProps): ReactElement {
  const speaker = useSpeaker();
  const { t } = speaker;
  const [kept, change, forget] = useDraft<Draft>("iten", blank);
  const saved = useSaved();
  const edited = (seat: 0 | 1) => ({
    ...kept.contenders[seat],
    retinue: asEdited(kept.contenders[seat].retinue, saved),
  });
  const draft: Draft = { ...kept, contenders: [edited(0), edited(1)] };
  const { contenders, bot, options, table } = draft;
  const names = SEATS.map((colour, seat) => contenders[seat]?.name.trim() || t(`colour.${colour}`));
  const deployed = deployedIn(draft, names);
  const sides = "code" in deployed ? [] : deployed;
  const { turns } = options;
  const turnsFit = Number.isInteger(turns) && turns >= 1 && turns <= TABLE_LIMITS.turns;

  const misplaced = [...faultsOf(speaker, table, sides).values()];
  const ready = names[0] !== names[1] && turnsFit && sides.length > 0 && misplaced.length === 0;

  function start() {
    const players = sides.map((side, seat) => (bot && seat === 1 ? { ...side, bot } : side));
    create({ format: RECORD_FORMAT, rules: "iten", options, table, players }, forget, bot && SEATS[0]);
  }

  const rules = () => (
    <>
      <p>{t("iten.reconstructed")}</p>
      <InputField
        label={t("table.wizard.turns")}
        type="number"
        min={1}
        max={TABLE_LIMITS.turns}
        value={turns || ""}
        onChange={(value) => change({ options: { ...options, turns: Number(value) } })}
      />
      <HouseRuleSwitches options={options} onChange={(changed) => change({ options: changed })} />
    </>
  );

  return (
    <Steps
      finish={t("table.wizard.start")}
      onFinish={start}
      steps={[
        {
          title: t("wizard.players"),
          faults: names[0] === names[1] ? [t("wizard.same-name", { name: names[0] ?? "" })] : [],
          render: () => <PlayersStep draft={draft} change={change} onStart={ready ? start : undefined} />,
        },
        {
          title: t("pack.title"),
          faults: turnsFit ? [] : [t("table.wizard.bad-turns", { most: TABLE_LIMITS.turns })],
          render: rules,
        },
        {
          title: t("table.wizard.terrain"),
          faults: "code" in deployed ? [t("iten.refusal.no-room", deployed.values)] : [],
          render: () => <TerrainStep draft={draft} change={change} />,
        },
        {
          title: t("table.wizard.deploy"),
          faults: misplaced,
          render: () => (
            <>
              <DeployStep table={table} sides={sides} onChange={(moved) => change({ deployed: moved })} />
              <h3 hidden={bot !== undefined}>{t("table.wizard.ways")}</h3>
              <ul hidden={bot !== undefined}>
                <li>{t("table.wizard.by-link")}</li>
                <li>{t("table.wizard.one-screen", { button: t("links.to-game") })}</li>
              </ul>
            </>
          ),
        },
      ]}
    />
  );
}
