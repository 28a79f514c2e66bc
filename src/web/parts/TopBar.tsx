import type { ReactElement, ReactNode } from "react";
import { Link } from "wouter";
import icon from "../icon.svg";
import { useSpeaker } from "../app/language.tsx";
import { Settings } from "./Settings.tsx";
import "./app.css";

export function TopBar({ children, settings }: { children?: ReactNode; settings?: ReactNode }): ReactElement {
  const { t } = useSpeaker();
  return (
    <header className="top-bar screen-only">
      <Link href="~/" className="top-bar-home" aria-label={`Warroom: ${t("app.to-front")}`}>
        <img src={icon} alt="" width="32" height="32" />
        {!children && <span>Warroom</span>}
      </Link>
      {children}
      <Settings>{settings}</Settings>
    </header>
  );
}
