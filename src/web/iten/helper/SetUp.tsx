import type { ReactElement, ReactNode } from "react";
import { retinueCost } from "../../../rules/iten/cost.ts";
import { FIRST_EDITION, type Options } from "../../../rules/iten/house-rules.ts";
import { retinueWarnings, type Retinue } from "../../../rules/iten/retinue.ts";
import { useSpeaker } from "../../app/language.tsx";
import { Button, PlainButton } from "../../parts/Button.tsx";
import { asEdited } from "../retinues/picked.ts";
import { RetinuePicker } from "../retinues/RetinuePicker.tsx";
import { useSaved } from "../retinues/use-saved.ts";
import { HouseRuleSwitches } from "../shared/HouseRuleSwitches.tsx";
import { useKept } from "../shared/kept.ts";
import { NumberSelect } from "../../parts/NumberSelect.tsx";
import { helperMemory, remember, show, TABLE } from "./memory.ts";

const MOST_TURNS = 20;

export function SetUp({ extras }: { extras?: ReactNode }): ReactElement {
  const { t } = useSpeaker();
  const { chosen: kept, match } = useKept(helperMemory);
  const saved = useSaved();
  const [first, second] = [kept.first, kept.second].map((picked) => picked && asEdited(picked, saved));
  const chosen = { ...kept, first, second };
  const { options } = chosen;
  const choose = (change: Partial<typeof chosen>) => remember({ chosen: { ...chosen, ...change } });
  return (
    <main className="page helper-set-up">
      <h1>{t("iten.tool.helper")}</h1>
      <p>{t("iten.helper.about")}</p>
      <section className="card">
        {(["first", "second"] as const).map((side) => (
          <div key={side} className="stack tight">
            <RetinuePicker
              label={t(`iten.helper.retinue.${side}`)}
              value={chosen[side]}
              onChange={(retinue) => choose({ [side]: retinue })}
            />
            {chosen[side] && <Strength retinue={chosen[side]} options={options} />}
          </div>
        ))}
        <div className="helper-buttons">
          {first && second ? (
            <Button
              look="primary"
              question={match?.steps.length ? t("iten.helper.replaces-game") : undefined}
              onClick={() => remember({ match: { retinues: [first, second], options, steps: [] }, screen: TABLE })}
            >
              {t("table.wizard.start")}
            </Button>
          ) : (
            <button className="button primary" disabled>
              {t("table.wizard.start")}
            </button>
          )}
          {match && <PlainButton onClick={() => show(TABLE)}>{t("iten.helper.back-to-game")}</PlainButton>}
        </div>
      </section>
      <div className="helper-buttons">
        {!match && <PlainButton onClick={() => show({ name: "reference" })}>{t("iten.helper.reference")}</PlainButton>}
        {extras}
      </div>
      <p className="faint">{t("iten.reconstructed")}</p>
      <HouseRuleSwitches options={options} onChange={(switched) => choose({ options: switched })} />
      <NumberSelect
        label={t("iten.helper.turns")}
        least={1}
        most={MOST_TURNS}
        value={options.turns}
        onChange={(turns) => choose({ options: { ...options, turns } })}
      />
    </main>
  );
}

function Strength({ retinue, options }: { retinue: Retinue; options: Options }): ReactElement {
  const { t, say } = useSpeaker();
  const terms = { options, pack: FIRST_EDITION };
  const { figures } = retinue;
  return (
    <p className="faint">
      {t("iten.builder.strength", { count: figures.length, points: retinueCost(terms, figures) })}{" "}
      <span className="bad">{retinueWarnings(terms, retinue).map(say).join(" ")}</span>
    </p>
  );
}
