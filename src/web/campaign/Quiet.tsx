import type { PropsWithChildren, ReactElement } from "react";
import { Card } from "../parts/Card.tsx";

/** The Now card of someone who has nothing to do. */
export function Quiet({ title, words, children }: PropsWithChildren<{ title: string; words: string }>): ReactElement {
  return (
    <Card title={title}>
      <p>{words}</p>
      {children}
    </Card>
  );
}
