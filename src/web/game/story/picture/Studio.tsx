import { Suspense, useEffect, useEffectEvent, useRef, type ReactElement } from "react";
import { createPortal } from "react-dom";
import { known } from "../../../../engine/known.ts";
import { useSpeaker } from "../../../app/language.tsx";
import { showTrouble } from "../../../parts/Notices.tsx";
import type { Moment } from "../moments.ts";
import { MapAt, Then } from "../Past.tsx";
import { svgOf } from "./files.ts";
import { Head, Key } from "./Plate.tsx";
import "./picture.css";

interface Props {
  readonly moment: Moment;
  /** Given the SVG file, once. */
  readonly onTaken: (svg: Blob) => Promise<void> | void;
  /** Called last, whether or not there was a picture. */
  readonly onDone?: () => void;
}

/** Draws the map out of sight and takes its picture, which is therefore the same from a phone as from a desk. */
export function Studio(props: Props): ReactElement {
  return createPortal(
    <Suspense>
      <Stage {...props} />
    </Suspense>,
    document.body,
  );
}

function Stage({ moment, onTaken, onDone }: Props): ReactElement {
  const { t } = useSpeaker();
  const stage = useRef<HTMLDivElement>(null);
  const take = useEffectEvent(async () => {
    try {
      if (stage.current) await onTaken(await pictureOf(stage.current));
    } catch {
      showTrouble(new Error(t("story.picture.failed")));
    }
    onDone?.();
  });
  useEffect(() => {
    // The chart draws itself a second time, once it knows its size.
    const timer = setTimeout(take);
    return () => clearTimeout(timer);
  }, []);
  return (
    <div ref={stage} className="studio screen-only" aria-hidden="true">
      <Head caption={moment.caption} />
      <div className="studio-chart">
        <MapAt still view={moment.view} />
      </div>
      <Then view={moment.view}>
        <Key view={moment.view} />
      </Then>
    </div>
  );
}

async function pictureOf(stage: HTMLElement): Promise<Blob> {
  await document.fonts.load(`1em ${getComputedStyle(stage).fontFamily}`, stage.textContent);
  for (const text of stage.querySelectorAll<SVGTextElement>("text[data-room]")) {
    const over = text.getComputedTextLength() / Number(text.dataset.room);
    if (over > 1) text.style.fontSize = `${parseFloat(getComputedStyle(text).fontSize) / over}px`;
  }
  const [head, chart, key] = stage.querySelectorAll<SVGSVGElement>(".plate, .map-picture");
  return svgOf(known(head, "head"), known(chart, "chart"), known(key, "key"));
}
