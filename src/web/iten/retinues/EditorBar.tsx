import type { ReactElement, ReactNode } from "react";
import { useSpeaker } from "../../app/language.tsx";
import { PlainButton } from "../../parts/Button.tsx";

interface Props {
  readonly onBack: () => void;
  readonly undo?: () => void;
  readonly children: ReactNode;
}

/** Stays in view above a long list. */
export function EditorBar({ onBack, undo, children }: Props): ReactElement {
  const { t } = useSpeaker();
  return (
    <div className="editor-bar">
      <PlainButton onClick={onBack}>{t("iten.helper.back")}</PlainButton>
      {children}
      <PlainButton disabled={!undo} onClick={undo}>
        {t("app.undo")}
      </PlainButton>
    </div>
  );
}
