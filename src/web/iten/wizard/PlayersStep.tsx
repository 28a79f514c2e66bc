import type { ReactElement } from "react";
import { Link } from "wouter";
import { BOT_KINDS } from "../../../club/bots-seated.ts";
import { LIMITS } from "../../../engine/limits.ts";
import { retinueCost } from "../../../rules/iten/cost.ts";
import { FIRST_EDITION } from "../../../rules/iten/house-rules.ts";
import { retinueWarnings } from "../../../rules/iten/retinue.ts";
import { useSpeaker } from "../../app/language.tsx";
import { coloursOf } from "../../map/colours.ts";
import { Mark } from "../../map/Mark.tsx";
import { Button } from "../../parts/Button.tsx";
import { Choices } from "../../parts/Choices.tsx";
import { InputField } from "../../parts/Field.tsx";
import { RetinuePicker } from "../retinues/RetinuePicker.tsx";
import { SEATS, type Contender, type Drafting } from "./draft.ts";

interface Props extends Drafting {
  /** Starts the game as it stands. Unset while something must be put right first. */
  readonly onStart?: () => void;
}

export function PlayersStep({ draft: { contenders, bot, options, deployed }, change, onStart }: Props): ReactElement {
  const { t, say } = useSpeaker();
  const terms = { options, pack: FIRST_EDITION };

  function edit(seat: 0 | 1, part: Partial<Contender>) {
    const edited = { ...contenders[seat], ...part };
    change({
      contenders: seat === 0 ? [edited, contenders[1]] : [contenders[0], edited],
      deployed: part.retinue ? undefined : deployed,
    });
  }

  return (
    <>
      <Choices
        legend={t("bots.wizard.opponent")}
        value={bot}
        onChange={(picked) => change({ bot: picked })}
        options={[
          { value: undefined, label: t("bots.wizard.person") },
          ...BOT_KINDS.toReversed().map((value) => ({
            value,
            label: t(`bots.wizard.${value}`),
            hint: t(`bots.wizard.${value}-hint`),
          })),
        ]}
      />
      {bot && onStart && (
        <div className="row">
          <Button look="primary" onClick={onStart}>
            {t("bots.wizard.start")}
          </Button>
          <span className="faint">{t("bots.wizard.start-hint")}</span>
        </div>
      )}
      <div className="columns">
        {([0, 1] as const).map((seat) => {
          const { name, retinue } = contenders[seat];
          const number = seat + 1;
          return (
            <div key={seat} className="stack">
              <InputField
                label={
                  <>
                    <Mark livery={coloursOf({ id: SEATS[seat] }, seat)} /> {t("wizard.field.name", { number })}
                  </>
                }
                value={name}
                maxLength={LIMITS.nameLength}
                placeholder={t(`colour.${SEATS[seat]}`)}
                onChange={(value) => edit(seat, { name: value })}
              />
              <RetinuePicker
                label={t("table.wizard.retinue", { number })}
                value={retinue}
                onChange={(picked) => edit(seat, { retinue: picked })}
              />
              <p className="faint">
                {t("table.wizard.size", { count: retinue.figures.length, points: retinueCost(terms, retinue.figures) })}{" "}
                {retinueWarnings(terms, retinue).map(say).join(" ")}
              </p>
            </div>
          );
        })}
      </div>
      <p>
        {t("table.wizard.own-retinue")} <Link href="~/retinues">{t("iten.tool.builder")}</Link>
      </p>
    </>
  );
}
