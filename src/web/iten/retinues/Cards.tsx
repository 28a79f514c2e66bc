import type { ReactElement } from "react";
import { retinueCost } from "../../../rules/iten/cost.ts";
import type { Terms } from "../../../rules/iten/house-rules.ts";
import { useSpeaker } from "../../app/language.tsx";
import { PlainButton } from "../../parts/Button.tsx";
import { turnTo } from "./desk.ts";
import { FigureCard } from "./FigureCard.tsx";
import { fullyNamed } from "./names.ts";
import type { Saved } from "./shelf.ts";

export function Cards({ saved, terms }: { saved: Saved; terms: Terms }): ReactElement {
  const speaker = useSpeaker();
  const { t, text } = speaker;
  const { name, figures } = fullyNamed(speaker, saved.retinue);
  return (
    <>
      <div className="row screen-only">
        <PlainButton onClick={() => turnTo({ open: saved.id })}>{t("iten.helper.back")}</PlainButton>
        <PlainButton look="primary" onClick={() => print()}>
          {t("app.print")}
        </PlainButton>
      </div>
      <div>
        <h2>{text(name)}</h2>
        <p>{t("iten.builder.strength", { count: figures.length, points: retinueCost(terms, figures) })}</p>
      </div>
      <div className="figure-cards">
        {figures.map((figure, index) => (
          <FigureCard key={index} figure={figure} terms={terms} retinue={text(name)} />
        ))}
      </div>
    </>
  );
}
