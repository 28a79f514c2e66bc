import { useState, type ReactElement } from "react";
import { builtPhrase } from "../../../engine/phrase.ts";
import { nameOf } from "../../../engine/seat.ts";
import type { Speaker } from "../../../messages/speaker.ts";
import { DEPLOYMENT_DEPTH, whyNotStand } from "../../../rules/iten/deploy.ts";
import { makeGround, type Table } from "../../../rules/iten/geometry/ground.ts";
import type { Point } from "../../../rules/iten/geometry/measure.ts";
import { useSpeaker } from "../../app/language.tsx";
import { coloursOf } from "../../map/colours.ts";
import { Button } from "../../parts/Button.tsx";
import { SelectField } from "../../parts/Field.tsx";
import { countersOf } from "../table/counters.ts";
import { nearestTo } from "../table/Hands.tsx";
import { Nudge, nudgeByKey } from "../table/Nudge.tsx";
import { onTable } from "../table/shapes.ts";
import { TableMap } from "../table/TableMap.tsx";
import { Token } from "../table/Token.tsx";
import type { Deployed } from "./draft.ts";

/** Why each figure that cannot stand where it is cannot, by its id. */
export function faultsOf({ say, text }: Speaker, table: Table, sides: Deployed): Map<string, string> {
  const ground = makeGround(table);
  const figures = sides.flatMap((side) => side.figures);
  const nameFor = (id: unknown) =>
    text([...figures, ...table.terrain].find((each) => each.id === id)?.name ?? String(id));
  return new Map(
    figures.flatMap(({ id, at }): [string, string][] => {
      const others = figures.filter((other) => other.id !== id);
      const fault = whyNotStand(ground, at, others);
      if (!fault) return [];
      return [
        [
          id,
          say(
            builtPhrase(`table.cannot-stand.${fault.code}`, { name: nameFor(id), other: nameFor(fault.values.value) }),
          ),
        ],
      ];
    }),
  );
}

interface Props {
  readonly table: Table;
  readonly sides: Deployed;
  /** With nothing, the retinues are lined up afresh. */
  readonly onChange: (sides?: Deployed) => void;
}

export function DeployStep({ table, sides, onChange }: Props): ReactElement {
  const speaker = useSpeaker();
  const { t, text } = speaker;
  const [picked, pick] = useState<string>();
  const counters = sides.flatMap((side, seat) =>
    countersOf(side.figures, { livery: coloursOf(side, seat), owner: nameOf(side) }, text),
  );
  const counter = counters.find(({ id }) => id === picked);
  const faults = faultsOf(speaker, table, sides);

  function move(id: string, to: Point) {
    pick(id);
    const at = onTable(table, to);
    onChange(
      sides.map((side) => ({
        ...side,
        figures: side.figures.map((each) => (each.id === id ? { ...each, at } : each)),
      })),
    );
  }

  function nudge([dx, dy]: Point) {
    if (counter) move(counter.id, [counter.at[0] + dx, counter.at[1] + dy]);
  }

  function onTap(at: Point, slack: number) {
    const tapped = nearestTo(counters, at, slack);
    if (tapped) pick(tapped.id);
    else if (counter) move(counter.id, at);
  }

  return (
    <div className="table-editor" onKeyDown={(event) => counter && nudgeByKey(event, nudge)}>
      <p>{t("table.wizard.deploy-hint", { inches: DEPLOYMENT_DEPTH })}</p>
      <div className="table-editor-map">
        <TableMap table={table} handling={{ grips: counters, onTap, onDrag: move }}>
          {(scale) => (
            <>
              {sides.map((side, seat) => (
                <rect
                  key={side.id}
                  y={seat * (table.depth - DEPLOYMENT_DEPTH)}
                  width={table.width}
                  height={DEPLOYMENT_DEPTH}
                  fill={coloursOf(side, seat).colour}
                  opacity={0.14}
                />
              ))}
              {counters.map((each) => (
                <Token
                  key={each.id}
                  counter={each}
                  scale={scale}
                  ring={faults.has(each.id) ? "fault" : each === counter ? "picked" : undefined}
                  onPick={pick}
                />
              ))}
            </>
          )}
        </TableMap>
      </div>
      <div className="stack">
        <p className="bad" role="status">
          {[...faults.values()].join("\n")}
        </p>
        <SelectField label={t("table.wizard.figure")} value={picked ?? ""} onChange={pick}>
          <option value="">{t("table.wizard.tap-or-pick")}</option>
          {counters.map(({ id, name, owner }) => (
            <option key={id} value={id}>
              {name} ({owner})
            </option>
          ))}
        </SelectField>
        <div className="row">
          {counter && <Nudge nudge={nudge} />}
          <Button look="quiet" onClick={() => onChange()}>
            {t("table.wizard.line-up")}
          </Button>
        </div>
      </div>
    </div>
  );
}
