import { useEffect, type ReactElement, type ReactNode } from "react";
import { useSpeaker } from "../../../app/language.tsx";
import { PlainButton } from "../../../parts/Button.tsx";
import { StoryHeading } from "../StoryHeading.tsx";
import "./print.css";

interface Props {
  readonly title: string;
  /** There is something to print, and all of it is there. */
  readonly ready: boolean;
  /** The print dialog waits to be asked for. */
  readonly waits?: boolean;
  readonly children: ReactNode;
}

export function PrintPage({ title, ready, waits, children }: Props): ReactElement {
  const { t } = useSpeaker();
  useEffect(() => {
    if (!ready || waits) return;
    let wanted = true;
    void document.fonts.ready.then(() => wanted && print());
    return () => void (wanted = false);
  }, [ready, waits]);
  return (
    <div className="page print-page">
      <StoryHeading title={title}>
        <PlainButton look="primary" disabled={!ready} onClick={() => print()}>
          {t("app.print")}
        </PlainButton>
      </StoryHeading>
      {children}
    </div>
  );
}
