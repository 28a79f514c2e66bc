import type { ReactElement, ReactNode } from "react";

/** A section of a page, under its heading. */
export function Card({ title, children }: { title: ReactNode; children: ReactNode }): ReactElement {
  return (
    <section className="card">
      <h2>{title}</h2>
      {children}
    </section>
  );
}
