import { lazy } from "react";
import { guide } from "../../rules/ghosts/guide.ts";
import type { GamePages } from "../product.ts";
import { Battles } from "./battles/Briefing.tsx";
import { Board } from "./board/Board.tsx";
import { Score } from "./Score.tsx";
import "./ghosts.css";

const MeetingPage = lazy(() => import("./meeting/MeetingPage.tsx"));

export const pages: GamePages = {
  guide,
  Board,
  tabs: [
    { path: "/battles", label: "tab.battles", icon: "swords", Page: Battles },
    { path: "/meeting", label: "tab.meeting", hint: "ghosts.meeting.hint", icon: "people", Page: MeetingPage },
  ],
  Score,
  Briefing: Battles,
  Amend: lazy(() => import("./Amend.tsx")),
  PastMap: lazy(() => import("./PastMap.tsx")),
  People: lazy(() => import("./People.tsx")),
  Overrule: lazy(() => import("./Overrule.tsx")),
  Rules: lazy(() => import("./rules-page/RulesPage.tsx")),
};
