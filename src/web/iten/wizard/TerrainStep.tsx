import { useState, type ReactElement } from "react";
import { known } from "../../../engine/known.ts";
import { contains, pathOf } from "../../../maps/shapes.ts";
import type { Piece } from "../../../rules/iten/geometry/ground.ts";
import type { Point } from "../../../rules/iten/geometry/measure.ts";
import { TERRAIN_KINDS } from "../../../rules/iten/layouts.ts";
import { useSpeaker } from "../../app/language.tsx";
import { Button } from "../../parts/Button.tsx";
import { optionsOf, SelectField } from "../../parts/Field.tsx";
import { effectsOf, TerrainLegend } from "../table/Legend.tsx";
import { Nudge, nudgeByKey } from "../table/Nudge.tsx";
import { TableMap } from "../table/TableMap.tsx";
import type { Drafting } from "./draft.ts";
import { LAYOUTS, middleOf, movedTo, newPiece, piecesOn, turned, withPieces } from "./pieces.ts";

const TURN_DEGREES = 15;
/** With their joints, this many stay far inside a record's limit. */
const MOST_PIECES = 60;

export function TerrainStep({ draft: { table, layout }, change }: Drafting): ReactElement {
  const speaker = useSpeaker();
  const { t, text } = speaker;
  const [picked, pick] = useState<string>();
  const [kind, setKind] = useState("wall");
  const pieces = piecesOn(table);
  const piece = pieces.find(({ id }) => id === picked);

  const lay = (all: readonly Piece[]) => change({ table: withPieces(table, all) });
  const replace = (edited: Piece) => lay(pieces.map((each) => (each.id === edited.id ? edited : each)));

  function move(id: string, to: Point) {
    pick(id);
    lay(pieces.map((each) => (each.id === id ? movedTo(table, each, to) : each)));
  }

  function nudge([dx, dy]: Point) {
    if (piece) move(piece.id, [middleOf(piece)[0] + dx, middleOf(piece)[1] + dy]);
  }

  function add() {
    const added = newPiece(table, kind);
    lay([...pieces, added]);
    pick(added.id);
  }

  function chooseLayout(id: string) {
    pick(undefined);
    const chosen = LAYOUTS.find((each) => each.id === id)?.table ?? { ...table, terrain: [] };
    change({ layout: id, table: chosen, deployed: undefined });
  }

  // Walls are drawn over the rest, so they take the tap.
  const stacked = pieces.toSorted((one, other) => Number(one.blocks) - Number(other.blocks));
  return (
    <div className="table-editor" onKeyDown={(event) => piece && nudgeByKey(event, nudge)}>
      <SelectField label={t("table.wizard.layout")} value={layout} onChange={chooseLayout}>
        {optionsOf(LAYOUTS, ({ name }) => text(name))}
        <option value="">{t("table.wizard.bare")}</option>
      </SelectField>
      <div className="table-editor-map">
        <TableMap
          table={table}
          handling={{
            grips: stacked.map((each) => ({ id: each.id, at: middleOf(each), shape: each.shape })),
            onTap: (at) => pick(stacked.findLast(({ shape }) => contains(shape, at))?.id),
            onDrag: move,
          }}
        >
          {() =>
            piece &&
            ["casing", "shot"].map((look) => (
              <path key={look} className={`table-line table-line-${look}`} d={pathOf(piece.shape)} />
            ))
          }
        </TableMap>
      </div>
      <div className="stack">
        <SelectField label={t("table.wizard.piece")} value={piece?.id ?? ""} onChange={pick}>
          <option value="">{t("table.wizard.tap-or-pick")}</option>
          {pieces.map(({ id, name = id }, index) => (
            <option key={id} value={id}>
              {index + 1}. {text(name)}
            </option>
          ))}
        </SelectField>
        {piece && (
          <div className="row">
            <Nudge nudge={nudge} />
            <Button onClick={() => replace(turned(piece, TURN_DEGREES))}>{t("table.wizard.turn")}</Button>
            <Button look="quiet" onClick={() => lay(pieces.filter((each) => each !== piece))}>
              {t("app.remove")}
            </Button>
          </div>
        )}
        {pieces.length < MOST_PIECES && (
          <div className="stack tight">
            <div className="heading-row table-editor-add">
              <SelectField label={t("table.wizard.kind")} value={kind} onChange={setKind}>
                {Object.entries(TERRAIN_KINDS).map(([id, each]) => (
                  <option key={id} value={id}>
                    {text(each.name)}
                  </option>
                ))}
              </SelectField>
              <Button onClick={add}>{t("table.wizard.add")}</Button>
            </div>
            <small>{effectsOf(speaker, known(TERRAIN_KINDS[kind], kind))}</small>
          </div>
        )}
        <p className="faint">{t("table.wizard.terrain-hint")}</p>
      </div>
      <div className="table-editor-legend">
        <TerrainLegend terrain={pieces} />
      </div>
    </div>
  );
}
