import type { ReactElement } from "react";
import { canonicalJson } from "../../../engine/json.ts";
import { figureCost } from "../../../rules/iten/cost.ts";
import type { Terms } from "../../../rules/iten/house-rules.ts";
import type { Profile } from "../../../rules/iten/profile.ts";
import { useSpeaker } from "../../app/language.tsx";
import { PlainButton } from "../../parts/Button.tsx";
import { SelectField } from "../../parts/Field.tsx";
import { useKept } from "../shared/kept.ts";
import { NumberSelect } from "../../parts/NumberSelect.tsx";
import { SumLines } from "../shared/SumLines.tsx";
import { clubArmoury } from "./desk.ts";
import { Fold } from "./Fold.tsx";
import { NameInput } from "./inputs.tsx";
import { showStat, STATS, weaponName, weaponNumbers, weaponPrice, type Weapon } from "./profile-words.ts";
import type { Change } from "./undo.ts";

interface Props {
  readonly figure: Profile;
  readonly title: string;
  readonly terms: Terms;
  readonly open: boolean;
  readonly onOpen: (open: boolean) => void;
  readonly onChange: Change<Profile>;
  readonly onCopy?: () => void;
  readonly onRemove: () => void;
}

export function FigureEditor({ figure, terms, onChange, onCopy, onRemove, ...fold }: Props): ReactElement {
  const speaker = useSpeaker();
  const { t } = speaker;
  const { guns, blades } = useKept(clubArmoury);
  const cost = figureCost(terms, figure);
  const weapons = [figure.gun, figure.blade].flatMap((weapon) => (weapon ? weaponName(speaker, weapon) : []));
  return (
    <Fold {...fold} detail={weapons.join(" · ")} price={t("iten.builder.points", { points: cost.total })}>
      <div className="columns">
        <div className="stack">
          <NameInput
            label={t("iten.builder.figure-name")}
            value={figure.name}
            onChange={(name) => onChange({ ...figure, name }, "name")}
          />
          <div className="stat-fields">
            {STATS.map(({ stat, ...bounds }) => (
              <NumberSelect
                key={stat}
                {...bounds}
                label={t(`iten.builder.stat.${stat}`)}
                value={figure[stat]}
                show={(value) => showStat(stat, value)}
                onChange={(value) => onChange({ ...figure, [stat]: value })}
              />
            ))}
          </div>
          <WeaponSelect
            label={t("iten.builder.gun")}
            terms={terms}
            stock={guns}
            value={figure.gun}
            onChange={(gun) => onChange({ ...figure, gun })}
          />
          <WeaponSelect
            label={t("iten.builder.blade")}
            terms={terms}
            stock={blades}
            value={figure.blade}
            onChange={(blade) => onChange({ ...figure, blade })}
          />
        </div>
        <SumLines lines={cost.lines} />
      </div>
      <div className="row apart">
        <PlainButton disabled={!onCopy} onClick={onCopy}>
          {t("iten.builder.copy")}
        </PlainButton>
        <PlainButton onClick={onRemove}>{t("app.remove")}</PlainButton>
      </div>
    </Fold>
  );
}

interface WeaponProps<Kind> {
  readonly label: string;
  readonly terms: Terms;
  readonly stock: Readonly<Record<string, Kind>>;
  readonly value: Kind | undefined;
  readonly onChange: (weapon: Kind | undefined) => void;
}

function WeaponSelect<Kind extends Weapon>({ label, terms, stock, value, onChange }: WeaponProps<Kind>): ReactElement {
  const speaker = useSpeaker();
  const stocked = Object.values(stock);
  const isCarried = (weapon: Kind) => canonicalJson(weapon) === canonicalJson(value);
  // A figure keeps its own copy of a weapon, which the armoury may no longer have.
  const offered = value && !stocked.some(isCarried) ? [...stocked, value] : stocked;
  return (
    <SelectField
      label={label}
      aria-label={label}
      value={offered.findIndex(isCarried)}
      onChange={(chosen) => onChange(offered[Number(chosen)])}
    >
      <option value={-1}>{speaker.t("iten.builder.no-weapon")}</option>
      {offered.map((weapon, index) => (
        <option key={index} value={index}>
          {`${weaponName(speaker, weapon)}: ${weaponNumbers(speaker, weapon)} (${weaponPrice(speaker, terms, weapon)})`}
        </option>
      ))}
    </SelectField>
  );
}
