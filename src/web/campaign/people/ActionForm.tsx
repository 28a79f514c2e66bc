import type { ReactElement, ReactNode } from "react";
import type { Typed } from "../../../engine/rule-set.ts";
import { useGame } from "../../game/context.ts";
import { useSend } from "../../game/send.ts";
import { Button } from "../../parts/Button.tsx";
import type { FormProps } from "./desk.ts";

interface Props {
  /** Undefined until the form is filled in. */
  readonly action: Typed | undefined;
  readonly submit: string;
  readonly onDone: FormProps["onDone"];
  /** What the action would do. Asked for only if the rules allow it. */
  readonly preview?: () => ReactNode;
  readonly children: ReactNode;
}

/** A form for one action, which says why the rules would refuse it before it is sent. */
export function ActionForm({ action, submit, onDone, preview, children }: Props): ReactElement {
  const { guide, view, narrator } = useGame();
  const send = useSend();
  const refusal = action && guide.check(view, action);
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        if (action && !refusal) send(action, onDone);
      }}
    >
      {children}
      {action && !refusal && preview?.()}
      {refusal ? (
        <p className="bad" role="status">
          {narrator.refusal(refusal)}
        </p>
      ) : (
        <div className="row">
          <Button look="primary">{submit}</Button>
        </div>
      )}
    </form>
  );
}
