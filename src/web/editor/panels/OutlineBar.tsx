import type { ReactElement } from "react";
import { useSpeaker } from "../../app/language.tsx";
import { Alert } from "../../parts/Alert.tsx";
import { PlainButton } from "../../parts/Button.tsx";
import { type Desk, finishOutline, type Tool } from "../tools.ts";

/** Buttons for what a phone has no keys for, while an outline is being traced or reshaped. */
export function OutlineBar({ desk, tool: { remove } }: { desk: Desk; tool: Tool }): ReactElement | undefined {
  const { t } = useSpeaker();
  const { tool, outline = [], fault } = desk.hand;
  if (!remove || tool === "select") return undefined;
  return (
    <section className="card urgent">
      {fault && <Alert>{t(`editor.trace.${fault}`)}</Alert>}
      <div className="row editor-outline">
        {outline.length >= 3 && (
          <PlainButton look="primary" onClick={() => finishOutline(desk)}>
            {t("editor.trace.finish")}
          </PlainButton>
        )}
        <PlainButton onClick={remove}>{t(tool === "trace" ? "editor.trace.back" : "editor.delete-corner")}</PlainButton>
        {tool === "trace" && <PlainButton onClick={() => desk.setHand({ tool })}>{t("app.cancel")}</PlainButton>}
      </div>
    </section>
  );
}
