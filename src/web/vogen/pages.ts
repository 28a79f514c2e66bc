import { lazy } from "react";
import { guide } from "../../rules/vogen/guide.ts";
import type { GamePages } from "../product.ts";
import { Board } from "./board/Board.tsx";
import { Battles } from "./Briefing.tsx";
import { Score } from "./Score.tsx";

export const pages: GamePages = {
  guide,
  Board,
  tabs: [{ path: "/battles", label: "tab.battles", icon: "swords", Page: Battles }],
  Score,
  Briefing: Battles,
  Amend: lazy(() => import("./Amend.tsx")),
  PastMap: lazy(() => import("./PastMap.tsx")),
  People: lazy(() => import("./People.tsx")),
  Overrule: lazy(() => import("./Overrule.tsx")),
  Rules: lazy(() => import("./rules-page/RulesPage.tsx")),
};
