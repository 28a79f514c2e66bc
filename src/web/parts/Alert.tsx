import type { ReactElement, ReactNode } from "react";

/** What has gone wrong. A screen reader says it as soon as it appears. */
export function Alert({ children }: { children: ReactNode }): ReactElement {
  return (
    <p className="bad" role="alert">
      {children}
    </p>
  );
}
