import { useState, type ReactElement } from "react";
import type { Terms } from "../../../rules/iten/house-rules.ts";
import { GritModifier, GunSchema, Skill, type Gun } from "../../../rules/iten/profile.ts";
import { MOST_WEAPONS } from "../../../rules/iten/retinue-file.ts";
import { useSpeaker } from "../../app/language.tsx";
import { PlainButton } from "../../parts/Button.tsx";
import { Tick } from "../../parts/Choices.tsx";
import { signed } from "../../parts/signed.ts";
import { NumberSelect } from "../../parts/NumberSelect.tsx";
import { Fold } from "./Fold.tsx";
import { NameInput, NumberInput } from "./inputs.tsx";
import { boundsOf, weaponName, weaponNumbers, weaponPrice, type Weapon } from "./profile-words.ts";
import { newId } from "./shelf.ts";
import type { Change } from "./undo.ts";

interface Props<Kind> {
  readonly kind: "guns" | "blades";
  readonly terms: Terms;
  readonly rack: Readonly<Record<string, Kind>>;
  /** What a new one starts as. */
  readonly fresh: Kind;
  readonly onChange: Change<Record<string, Kind>>;
}

export function WeaponRack<Kind extends Weapon>({ kind, terms, rack, fresh, onChange }: Props<Kind>): ReactElement {
  const speaker = useSpeaker();
  const { t } = speaker;
  const [unfolded, unfold] = useState<string>();
  const weapons = Object.entries(rack);

  function add() {
    const id = newId();
    onChange({ ...rack, [id]: fresh });
    unfold(id);
  }

  return (
    <section className="stack tight">
      <h3>{t(`iten.builder.rack.${kind}`)}</h3>
      {weapons.map(([id, weapon]) => (
        <Fold
          key={id}
          title={weaponName(speaker, weapon)}
          detail={weaponNumbers(speaker, weapon)}
          price={weaponPrice(speaker, terms, weapon)}
          open={unfolded === id}
          onOpen={(open) => unfold(open ? id : undefined)}
        >
          <WeaponFields
            weapon={weapon}
            onChange={(change, typing) =>
              onChange({ ...rack, [id]: { ...weapon, ...change } }, typing && `${id}.${typing}`)
            }
          />
          <PlainButton onClick={() => onChange(Object.fromEntries(weapons.filter(([each]) => each !== id)))}>
            {t("app.remove")}
          </PlainButton>
        </Fold>
      ))}
      <PlainButton disabled={weapons.length >= MOST_WEAPONS} onClick={add}>
        {t(`iten.builder.add.${kind}`)}
      </PlainButton>
    </section>
  );
}

function WeaponFields({ weapon, onChange }: { weapon: Weapon; onChange: Change<Partial<Gun>> }): ReactElement {
  const { t } = useSpeaker();
  return (
    <>
      <NameInput
        label={t("iten.builder.weapon-name")}
        value={weapon.name}
        onChange={(name) => onChange({ name }, "name")}
      />
      <div className="stat-fields">
        {"range" in weapon && (
          <NumberInput
            label={t("iten.builder.range")}
            value={weapon.range}
            most={boundsOf(GunSchema.shape.range).most}
            step="any"
            onChange={(range) => onChange({ range }, "range")}
          />
        )}
        <NumberSelect
          {...boundsOf(Skill)}
          label={t("iten.builder.bonus")}
          value={weapon.bonus}
          show={signed}
          onChange={(bonus) => onChange({ bonus })}
        />
        <NumberSelect
          {...boundsOf(GritModifier)}
          label={t("iten.builder.grit-modifier")}
          value={weapon.grit}
          onChange={(grit) => onChange({ grit })}
        />
      </div>
      {"range" in weapon && (
        <Tick checked={weapon.sniper} onChange={(sniper) => onChange({ sniper })}>
          {t("iten.builder.sniper")}
        </Tick>
      )}
    </>
  );
}
