import { lazy, Suspense, type ReactElement } from "react";

const BriefingFoot = lazy(() => import("./reports/BriefingFoot.tsx"));
const Unsent = lazy(() => import("./reports/UnsentReports.tsx"));

export function UnsentReports(): ReactElement {
  return (
    <Suspense>
      <Unsent />
    </Suspense>
  );
}

export function BattleReports({ match }: { match: string }): ReactElement {
  return (
    <Suspense>
      <BriefingFoot match={match} />
    </Suspense>
  );
}
