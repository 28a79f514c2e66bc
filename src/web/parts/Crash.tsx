import { Component, type ReactElement, type ReactNode } from "react";
import { useSpeaker } from "../app/language.tsx";
import { PlainButton } from "./Button.tsx";

/** Stands in for a page that failed, most often because the wifi dropped while part of it was loading. */
export class Crash extends Component<{ children: ReactNode }, { crashed: boolean }> {
  override state = { crashed: false };

  static getDerivedStateFromError(): { crashed: boolean } {
    return { crashed: true };
  }

  override render(): ReactNode {
    return this.state.crashed ? <Apology /> : this.props.children;
  }
}

function Apology(): ReactElement {
  const { t } = useSpeaker();
  return (
    <main className="page">
      <h1>{t("app.crashed")}</h1>
      <PlainButton look="primary" onClick={() => location.reload()}>
        {t("app.reload")}
      </PlainButton>
    </main>
  );
}
