import { useEffect, type ReactElement } from "react";
import { useLocation } from "wouter";
import { PlainButton } from "./Button.tsx";
import { Icon } from "./Icon.tsx";
import { Trouble } from "./Trouble.tsx";
import { isUnreachable, useIsReachable, useIsSlow } from "../app/api.ts";
import { useSpeaker } from "../app/language.tsx";
import { makeStore } from "../app/store.ts";

/** A refusal often crosses the news that caused it, and must still be read. */
const READ_MS = 3000;
/** A tap on one of these is no sign of having gone on: it puts the fault right, or is half of a double tap. */
const STILL_AT_IT = ".notice, label, input, select, textarea, [aria-disabled=true]";

const [useTrouble, setTrouble] = makeStore<Error>();
let shownAt = 0;
let leaving: ReturnType<typeof setTimeout> | undefined;

/** Shows what went wrong over whichever page is open, until it is closed or the player, the game or the line has moved on. */
export function showTrouble(error: Error | undefined): void {
  clearTimeout(leaving);
  shownAt = performance.now();
  setTrouble(error);
}

/** Takes the notice down, once there has been time to read it. */
export function outdateTrouble(): void {
  clearTimeout(leaving);
  leaving = setTimeout(() => setTrouble(undefined), shownAt + READ_MS - performance.now());
}

/** A popover, because nothing else shows above an open dialog. */
function raise(notice: HTMLElement | null): void {
  notice?.showPopover?.();
}

export function Notices(): ReactElement {
  const { t } = useSpeaker();
  const error = useTrouble();
  const isSlow = useIsSlow();
  const isMended = useIsReachable() && isUnreachable(error);
  const [path] = useLocation();
  useEffect(() => () => showTrouble(undefined), [path]);
  useEffect(() => void (isMended && outdateTrouble()), [isMended, error]);
  useEffect(() => {
    const goOn = ({ target }: Event) =>
      target instanceof Element && !target.closest(STILL_AT_IT) && showTrouble(undefined);
    if (error) document.addEventListener("click", goOn, true);
    return () => document.removeEventListener("click", goOn, true);
  }, [error]);

  return (
    <>
      {error && (
        <div ref={raise} popover="manual" className="notice screen-only">
          <Trouble error={error} />
          <PlainButton look="quiet" aria-label={t("app.close")} onClick={() => showTrouble(undefined)}>
            <Icon name="close" />
          </PlainButton>
        </div>
      )}
      <div className="screen-only" aria-live="polite">
        {isSlow && !error && (
          <p ref={raise} popover="manual" className="notice notice-slow">
            {t("app.slow")}
          </p>
        )}
      </div>
    </>
  );
}
