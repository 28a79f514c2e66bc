import { lazy, Suspense, type ComponentProps, type ReactElement } from "react";

const LazySideList = lazy(() => import("./SideList.tsx"));
const LazyJudging = lazy(() => import("./Judging.tsx"));

export function SideList(props: ComponentProps<typeof LazySideList>): ReactElement {
  return (
    <Suspense>
      <LazySideList {...props} />
    </Suspense>
  );
}

export function Judging(props: ComponentProps<typeof LazyJudging>): ReactElement {
  return (
    <Suspense>
      <LazyJudging {...props} />
    </Suspense>
  );
}
