import { lazy } from "react";
import type { Product } from "../product.ts";

export const vogen: Product = {
  id: "vogen",
  Cover: lazy(() => import("./Cover.tsx")),
  Wizard: lazy(() => import("./wizard/Wizard.tsx")),
  hasDemo: true,
  hasChapters: true,
  loadPages: async () => (await import("./pages.ts")).pages,
  loadSetUp: async () => (await import("./wizard/set-up.tsx")).setUp,
};
