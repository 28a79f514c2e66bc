import { lazy } from "react";
import { guide } from "../../rules/iten/guide.ts";
import type { GamePages } from "../product.ts";
import { Board } from "./board/Board.tsx";
import { Score } from "./Score.tsx";

export const pages: GamePages = {
  guide,
  Board,
  tabs: [],
  Score,
  Amend: lazy(() => import("./amend/Amend.tsx")),
  PastMap: lazy(() => import("./PastMap.tsx")),
  Rules: lazy(() => import("./RulesPage.tsx")),
};
