import type { ReactElement } from "react";
import { useSpeaker } from "../../app/language.tsx";
import { PlainButton } from "../../parts/Button.tsx";
import { type Desk, toolsFor } from "../tools.ts";
import { Glyph, type GlyphName } from "./Glyph.tsx";

export function Toolbar({ desk: { history, hand, setHand }, undo }: { desk: Desk; undo?: () => void }): ReactElement {
  const { t } = useSpeaker();
  const step = (name: GlyphName & ("undo" | "redo"), act?: () => void) => (
    <PlainButton
      look="quiet"
      aria-label={t(`editor.${name}`)}
      title={t(`editor.${name}`)}
      aria-disabled={!act}
      onClick={act}
    >
      <Glyph name={name} />
    </PlainButton>
  );
  return (
    <div className="editor-toolbar">
      <div className="editor-tools" role="group" aria-label={t("editor.tools")}>
        {toolsFor(history.draft).map((tool) => (
          <PlainButton
            key={tool}
            aria-pressed={tool === hand.tool}
            onClick={() =>
              setHand({ tool, selected: tool === "select" || tool === "corners" ? hand.selected : undefined })
            }
          >
            <Glyph name={tool} />
            {t(`editor.tool.${tool}`)}
          </PlainButton>
        ))}
      </div>
      <p className="faint">{t(`editor.hint.${hand.tool}`)}</p>
      <div className="editor-steps">
        {step("undo", undo)}
        {step("redo", history.redo)}
      </div>
    </div>
  );
}
