import { useState, type ReactElement } from "react";
import { Count } from "../../../engine/schemas.ts";
import { retinueCost } from "../../../rules/iten/cost.ts";
import type { Terms } from "../../../rules/iten/house-rules.ts";
import { TABLE_LIMITS } from "../../../rules/iten/limits.ts";
import type { Profile } from "../../../rules/iten/profile.ts";
import { makeRetinue, retinueWarnings, type Retinue } from "../../../rules/iten/retinue.ts";
import { useSpeaker } from "../../app/language.tsx";
import { Button, PlainButton } from "../../parts/Button.tsx";
import { Tick } from "../../parts/Choices.tsx";
import { turnTo, withHiding } from "./desk.ts";
import { EditorBar } from "./EditorBar.tsx";
import { FigureEditor } from "./FigureEditor.tsx";
import { saveJson } from "./files.ts";
import { NameInput, NumberInput } from "./inputs.tsx";
import { fullyNamed, nextName } from "./names.ts";
import { boundsOf } from "./profile-words.ts";
import { shelf, shelve, type Saved } from "./shelf.ts";
import { useUndo } from "./undo.ts";

const RECRUIT: Profile = { grit: 4, fv: 1, sv: 1, speed: 0, armour: 6 };

export function RetinueEditor({ saved: { id, retinue }, terms }: { saved: Saved; terms: Terms }): ReactElement {
  const speaker = useSpeaker();
  const { t, say, text, number } = speaker;
  const { change, undo } = useUndo<Retinue>(id, retinue, (next) => shelve({ id, retinue: next }));
  const [unfolded, unfold] = useState<number>();
  const { figures, limit = terms.pack.usualPoints } = retinue;
  const named = fullyNamed(speaker, retinue);
  const title = text(named.name);
  const points = retinueCost(terms, figures);
  const hasRoom = figures.length < TABLE_LIMITS.figuresASide;

  function insert(at: number, figure: Profile) {
    change({ ...retinue, figures: figures.toSpliced(at, 0, figure) });
    unfold(at);
  }

  function copy(figure: Profile, index: number) {
    const taken = named.figures.map(({ name = "" }) => text(name));
    insert(index + 1, { ...figure, name: nextName(taken[index] ?? "", taken) });
  }

  function remove(index: number) {
    change({ ...retinue, figures: figures.toSpliced(index, 1) });
    unfold(undefined);
  }

  return (
    <>
      <EditorBar onBack={() => turnTo({})} undo={undo}>
        <p className="points-spent" role="status" data-over={points > limit}>
          <b>{number(points)}</b> {t("iten.builder.of-limit", { limit })}
          <meter aria-hidden value={points} max={limit} />
        </p>
      </EditorBar>
      <div className="retinue-heading">
        <NameInput
          label={t("iten.builder.name")}
          value={retinue.name}
          onChange={(name) => change({ ...retinue, name }, "name")}
        />
        <NumberInput
          label={t("iten.builder.limit")}
          value={limit}
          most={boundsOf(Count).most}
          onChange={(agreed) => change({ ...retinue, limit: agreed }, "limit")}
        />
      </div>
      <div className="stack tight">
        {figures.map((figure, index) => (
          <FigureEditor
            key={index}
            figure={figure}
            title={text(named.figures[index]?.name ?? "")}
            terms={terms}
            open={unfolded === index}
            onOpen={(open) => unfold(open ? index : undefined)}
            onChange={(next, typing) =>
              change({ ...retinue, figures: figures.with(index, next) }, typing && `${index}.${typing}`)
            }
            onCopy={hasRoom ? () => copy(figure, index) : undefined}
            onRemove={() => remove(index)}
          />
        ))}
      </div>
      <PlainButton look="primary" disabled={!hasRoom} onClick={() => insert(figures.length, RECRUIT)}>
        {t("iten.builder.add-figure")}
      </PlainButton>
      <p className={points > limit ? "bad" : "faint"}>{retinueWarnings(terms, retinue).map(say).join(" ")}</p>
      <Tick
        checked={terms.options.hiding}
        onChange={withHiding.set}
        hint={t("iten.builder.hiding-hint", { points: terms.pack.costs.sniperRifle })}
      >
        {t("iten.builder.hiding")}
      </Tick>
      <div className="row">
        <PlainButton onClick={() => turnTo({ open: id, showing: "cards" })}>{t("iten.builder.cards")}</PlainButton>
        <PlainButton onClick={() => saveJson(title, makeRetinue(named))}>{t("iten.builder.save")}</PlainButton>
        <PlainButton onClick={() => turnTo({ open: id, showing: "armoury" })}>{t("iten.builder.armoury")}</PlainButton>
        <Button
          question={t("iten.builder.delete-question", { name: title })}
          onClick={() => shelf.set(shelf.get().filter((each) => each.id !== id))}
        >
          {t("iten.builder.delete")}
        </Button>
      </div>
      <p className="faint">
        {t("iten.builder.kept")} {t("iten.builder.costs-source")}
      </p>
    </>
  );
}
