import type { ReactElement, ReactNode } from "react";
import { useSpeaker } from "../../app/language.tsx";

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
      <button className="button" onClick={onBack}>
        {t("iten.helper.back")}
      </button>
      {children}
      <button className="button" disabled={!undo} onClick={undo}>
        {t("app.undo")}
      </button>
    </div>
  );
}
