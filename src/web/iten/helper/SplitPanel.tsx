import type { ReactElement } from "react";
import { bestSplit, gunnerOf, type Split, type Volley } from "../../../rules/iten/odds/best-split.ts";
import { enemiesOf, figureOf, findFigure, whyIdle } from "../../../rules/iten/skirmish.ts";
import { useSpeaker } from "../../app/language.tsx";
import { PlainButton } from "../../parts/Button.tsx";
import { optionsOf, SelectField } from "../../parts/Field.tsx";
import { ChanceOf } from "../shared/ShotOdds.tsx";
import { FigureChips } from "./FigureChips.tsx";
import { changeMatch, record, show, type Measured, type ScreenOf } from "./memory.ts";
import { Panel } from "./Panel.tsx";
import type { Tracking } from "./tracking.ts";
import { WhatApplies } from "./WhatApplies.tsx";

interface Props extends Tracking {
  readonly screen: ScreenOf<"split">;
  readonly measured?: Measured;
}

/** The single shots and Torrents of Fire that give a group its best chance against one target. */
export function SplitPanel({ game, narrator, screen, measured }: Props): ReactElement {
  const { t, text } = useSpeaker();
  const target = findFigure(game, screen.target ?? "");
  const picker = <TargetPicker game={game} narrator={narrator} target={target?.id} />;
  if (!target) {
    return (
      <Panel title={t("iten.helper.split.title")}>
        <p>{t("iten.helper.split.about")}</p>
        {picker}
      </Panel>
    );
  }

  const unmeasured: Measured = { round: game.round, target: target.id, figures: {} };
  const current = measured?.round === game.round && measured.target === target.id ? measured : unmeasured;
  const { inRange = [], figures } = current;
  const measure = (change: Partial<Measured>) => changeMatch(() => ({ measured: { ...current, ...change } }), screen);

  const able = enemiesOf(game, target).filter(
    (each) => each.gun && !whyIdle(each, game.phase === "shooting" ? "shooting" : undefined),
  );
  const shooters = able.filter(({ id }) => inRange.includes(id));
  const gunners = shooters.map((each) => gunnerOf(each, target, figures[each.id]));
  const split = bestSplit(game, gunners, target);

  const fire = ({ figure, support }: Volley) => {
    const attack = { ...figures[figure], figure, target: target.id, support, melee: false };
    show({ name: "attack", attack, fromSplit: true });
  };

  return (
    <Panel title={t("iten.helper.split.title")} answer={"volleys" in split && <Chances split={split} />}>
      {picker}
      <div className="chips">
        <WhatApplies
          options={game.options}
          asked={["hidden", "ran"]}
          given={target}
          onChange={(markers) => record([{ type: "set-markers", figure: target.id, markers }], screen)}
        />
      </div>
      <FigureChips
        legend={t("iten.helper.split.who")}
        figures={able}
        chosen={shooters.map(({ id }) => id)}
        onChange={(chosen) => measure({ inRange: chosen })}
      />
      <details open hidden={shooters.length === 0}>
        <summary>{t("iten.helper.split.each")}</summary>
        <div className="stack">
          {shooters.map(({ id, name = id, gun, moved }) => (
            <fieldset key={id} className="chips">
              <legend>{text(name)}</legend>
              <WhatApplies
                options={game.options}
                asked={["longRange", "cover", "moved"]}
                given={{ moved, ...figures[id] }}
                range={gun?.range}
                onChange={(change) => measure({ figures: { ...figures, [id]: { ...figures[id], ...change } } })}
              />
            </fieldset>
          ))}
        </div>
      </details>
      {shooters.length === 0 && able.length > 0 ? (
        <p>{t("iten.helper.split.tick")}</p>
      ) : "volleys" in split ? (
        <Volleys split={split} nameOf={(id) => text(figureOf(game, id).name ?? id)} onFire={fire} />
      ) : (
        <p className="bad">{narrator.refusal(split)}</p>
      )}
    </Panel>
  );
}

function TargetPicker({ game, narrator, target = "" }: Omit<Tracking, "news"> & { target?: string }): ReactElement {
  const { t } = useSpeaker();
  return (
    <SelectField
      label={t("iten.helper.split.target")}
      value={target}
      onChange={(target) => show({ name: "split", target })}
    >
      {!target && <option value="">{t("iten.helper.split.pick")}</option>}
      {game.players.map(({ id: player }) => (
        <optgroup key={player} label={narrator.player(player)}>
          {optionsOf(
            game.figures.filter((each) => each.player === player && !each.out),
            ({ id }) => narrator.label("figure", id),
          )}
        </optgroup>
      ))}
    </SelectField>
  );
}

/** Blank until somebody shoots, but in place, so that the chips do not move under a finger. */
function Chances({ split }: { split: Split }): ReactElement {
  const { t } = useSpeaker();
  const { out, singly }: Partial<Split> = split.volleys.length > 0 ? split : {};
  return (
    <div role="status">
      <dl className="odds-chances split-chances">
        <ChanceOf name="best" label={t("iten.helper.split.best")} chance={out} />
        <ChanceOf name="singly" label={t("iten.helper.split.singly")} chance={singly} />
      </dl>
      <small className="faint">{t("iten.helper.split.assumes")}</small>
    </div>
  );
}

interface VolleysProps {
  readonly split: Split;
  readonly nameOf: (id: string) => string;
  readonly onFire: (volley: Volley) => void;
}

function Volleys({ split: { volleys }, nameOf, onFire }: VolleysProps): ReactElement {
  const { t, list } = useSpeaker();
  if (volleys.length === 0) return <p>{t("iten.helper.split.nobody")}</p>;
  return (
    <>
      <ol className="volleys">
        {volleys.map((volley) => (
          <li key={volley.figure}>
            <PlainButton onClick={() => onFire(volley)}>
              <span>
                {t(volley.support.length > 0 ? "iten.helper.split.torrent" : "iten.helper.split.alone", {
                  figure: nameOf(volley.figure),
                  friends: list(volley.support.map(nameOf)),
                })}
              </span>{" "}
              <b>{Math.max(1, volley.needs.hit.total)}+</b>
            </PlainButton>
          </li>
        ))}
      </ol>
      <p className="faint">
        {t("iten.helper.split.tap")} {volleys[0]?.needs.spot && t("iten.helper.split.after-failure")}
      </p>
    </>
  );
}
