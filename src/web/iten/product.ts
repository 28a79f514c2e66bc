import { lazy } from "react";
import type { Product } from "../product.ts";

export const iten: Product = {
  id: "iten",
  Cover: lazy(() => import("./Cover.tsx")),
  Wizard: lazy(() => import("./wizard/Wizard.tsx")),
  hasDemo: true,
  tools: [
    { path: "/helper", label: "iten.tool.helper", Page: lazy(() => import("./helper/HelperPage.tsx")) },
    { path: "/retinues", label: "iten.tool.builder", Page: lazy(() => import("./retinues/BuilderPage.tsx")) },
  ],
  loadPages: async () => (await import("./pages.ts")).pages,
};
