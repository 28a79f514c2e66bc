import type { ReactElement, ReactNode } from "react";
import { Settings } from "../../parts/Settings.tsx";
import icon from "../../icon.svg";
import "../../parts/app.css";

/** The top bar, with no front page to lead to. */
export function OfflineBar({ children }: { children?: ReactNode }): ReactElement {
  return (
    <header className="top-bar screen-only">
      <link rel="icon" href={icon} />
      <div className="top-bar-home">
        <img src={icon} alt="" width="32" height="32" />
        {!children && <span>Warroom</span>}
      </div>
      {children}
      <Settings />
    </header>
  );
}
