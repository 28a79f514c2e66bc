import { useState, type ReactElement, type ReactNode } from "react";
import { phrase } from "../../../engine/phrase.ts";
import type { PlayerId } from "../../../engine/seat.ts";
import { opponentOf } from "../../../rules/campaign/battle.ts";
import type { Ghosts } from "../../../rules/ghosts/guide.ts";
import { conquestChoices } from "../../../rules/ghosts/previews.ts";
import { useSpeaker } from "../../app/language.tsx";
import { useSend } from "../../game/send.ts";
import { Mark } from "../../map/Mark.tsx";
import { Button } from "../../parts/Button.tsx";
import { SelectField } from "../../parts/Field.tsx";
import { chanceValues, Target } from "../Odds.tsx";
import { sectorWithFeatures, type Pointer } from "../sectors.ts";
import { useGhosts } from "../use-ghosts.ts";

interface Props {
  readonly player: PlayerId;
  readonly pointer: Pointer;
  readonly children?: ReactNode;
}

export function ConquerTask({ player, pointer, children }: Props): ReactElement | undefined {
  const speaker = useSpeaker();
  const { t } = speaker;
  const { view, narrator, me, coloursOf } = useGhosts();
  const send = useSend<Ghosts>();
  const [picked, pick] = useState<string>();
  const wins = conquestChoices(view, player);
  const attempts = wins
    .flatMap(({ battle, targets }) => targets.map((odds) => ({ key: `${battle.id} ${odds.territory}`, battle, odds })))
    .sort((one, other) => other.odds.chance - one.odds.chance);
  // Two wins over one opponent can offer the same sector, at different odds.
  const onSelected = attempts.filter(({ odds }) => odds.territory === pointer.selected);
  const chosen = onSelected.find(({ key }) => key === picked) ?? onSelected[0] ?? attempts[0];
  if (!chosen) return undefined;
  const { territory } = chosen.odds;

  function choose(key: string) {
    pick(key);
    pointer.select(attempts.find((each) => each.key === key)?.odds.territory ?? territory);
  }

  return (
    <section className="card urgent">
      <h2>
        <Mark livery={coloursOf(player)} />{" "}
        {player === me ? t("ghosts.conquer.mine") : narrator.say(phrase("ghosts.conquer.theirs", { player }))}
      </h2>
      {attempts.length > 1 && (
        <SelectField label={t("ghosts.conquer.target", { left: wins.length })} value={chosen.key} onChange={choose}>
          {wins.map(({ battle }) => (
            <optgroup
              key={battle.id}
              label={narrator.say(
                phrase("ghosts.conquer.for-win", { battle: battle.id, loser: opponentOf(battle, player) }),
              )}
            >
              {attempts
                .filter((each) => each.battle === battle)
                .map(({ key, odds }) => (
                  <option key={key} value={key}>
                    {sectorWithFeatures(view, odds.territory, speaker)} · {t("ghosts.odds.chance", chanceValues(odds))}
                  </option>
                ))}
            </optgroup>
          ))}
        </SelectField>
      )}
      <div>
        <p className="heading-row">
          <span>
            {narrator.say(phrase("ghosts.conquer.prize", { territory, loser: opponentOf(chosen.battle, player) }))}
          </span>
          <strong className="figure">{t("ghosts.odds.chance", chanceValues(chosen.odds))}</strong>
        </p>
        <Target odds={chosen.odds} />
      </div>
      <div className="row">
        <Button look="primary" onClick={() => send({ type: "conquer", player, battle: chosen.battle.id, territory })}>
          {narrator.say(phrase("ghosts.conquer.roll", { territory }))}
        </Button>
        <Button
          question={narrator.say(phrase("ghosts.conquer.pass-sure", { player }))}
          onClick={() => send({ type: "pass", player })}
        >
          {t("orders.pass")}
        </Button>
      </div>
      {children}
    </section>
  );
}
