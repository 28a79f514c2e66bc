import type { ReactElement } from "react";
import { Link } from "wouter";
import { retinueCost } from "../../../rules/iten/cost.ts";
import type { Terms } from "../../../rules/iten/house-rules.ts";
import type { Retinue } from "../../../rules/iten/retinue.ts";
import { SAMPLE_RETINUES } from "../../../rules/iten/samples.ts";
import { useSpeaker } from "../../app/language.tsx";
import { PlainButton } from "../../parts/Button.tsx";
import { useKept } from "../shared/kept.ts";
import { turnTo } from "./desk.ts";
import { FileButton } from "./FileButton.tsx";
import { readRetinue } from "./files.ts";
import { fullyNamed } from "./names.ts";
import { newId, shelf, shelve } from "./shelf.ts";

/** Always as a new retinue, so that nothing saved is written over. */
function begin({ name, limit, figures }: Retinue): void {
  const id = newId();
  shelve({ id, retinue: { name, limit, figures } });
  turnTo({ open: id });
}

export function RetinueList({ terms }: { terms: Terms }): ReactElement {
  const speaker = useSpeaker();
  const { t, text } = speaker;
  const saved = useKept(shelf);
  const tile = (id: string, retinue: Retinue, onClick: () => void) => (
    <button key={id} className="button retinue-tile" onClick={onClick}>
      <b>{text(fullyNamed(speaker, retinue).name)}</b>{" "}
      <small>
        {t("iten.builder.strength", { count: retinue.figures.length, points: retinueCost(terms, retinue.figures) })}
      </small>
    </button>
  );
  return (
    <>
      <p>{t("iten.builder.about")}</p>
      <div className="row">
        <PlainButton look="primary" onClick={() => begin({ name: "", figures: [] })}>
          {t("iten.builder.new")}
        </PlainButton>
        <FileButton label={t("iten.builder.load")} onFile={async (file) => begin(await readRetinue(file))} />
      </div>
      {saved.length > 0 && (
        <section className="stack">
          <h2>{t("iten.builder.saved")}</h2>
          <div className="retinue-tiles">
            {saved.map(({ id, retinue }) => tile(id, retinue, () => turnTo({ open: id })))}
          </div>
        </section>
      )}
      <section className="stack">
        <h2>{t("iten.builder.from-sample")}</h2>
        <div className="retinue-tiles">
          {SAMPLE_RETINUES.map((sample) =>
            tile(sample.id, sample, () =>
              begin({ ...sample, name: t("iten.builder.copy-of", { name: text(sample.name) }) }),
            ),
          )}
        </div>
        <p className="faint">{t("iten.builder.ours")}</p>
      </section>
      <div className="row">
        <PlainButton onClick={() => turnTo({ showing: "armoury" })}>{t("iten.builder.armoury")}</PlainButton>
        <Link href="/helper" className="button">
          {t("iten.tool.helper")}
        </Link>
      </div>
    </>
  );
}
