import type { ReactElement, ReactNode } from "react";
import { TopBar } from "./TopBar.tsx";

/** A page outside any game. */
export function PlainPage({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <>
      <title>{`${title} · Warroom`}</title>
      <TopBar />
      <main className="page">
        <h1>{title}</h1>
        {children}
      </main>
    </>
  );
}
