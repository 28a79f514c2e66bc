import { type ReactElement, useDeferredValue, useEffect, useEffectEvent, useMemo, useState } from "react";
import { useSpeaker } from "../app/language.tsx";
import { Dialog } from "../parts/Dialog.tsx";
import { type Campaign, warningsOf } from "./campaign.ts";
import { Canvas } from "./canvas/Canvas.tsx";
import type { Draft } from "./draft/draft.ts";
import type { Warning } from "./draft/warnings.ts";
import type { Work } from "./kept.ts";
import { Actions, type Use } from "./panels/Actions.tsx";
import { Beginnings } from "./panels/Beginnings.tsx";
import { Inspector } from "./panels/Inspector.tsx";
import { OutlineBar } from "./panels/OutlineBar.tsx";
import { Palette } from "./panels/Palette.tsx";
import { PicturePanel } from "./panels/PicturePanel.tsx";
import { Toolbar } from "./panels/Toolbar.tsx";
import { Warnings } from "./panels/Warnings.tsx";
import { type Desk, type Hand, toolOf, toolsFor } from "./tools.ts";
import { useHistory } from "./use-history.ts";
import { useSaving } from "./use-saving.ts";
import "./editor.css";

interface Props {
  readonly campaign: Campaign;
  readonly first: Work;
  readonly foreign?: boolean;
  readonly save: (work: Work) => void;
  readonly use: Use;
}

/** An empty map begins with the tool that draws. */
function firstHand({ territories, grid }: Draft): Hand {
  return { tool: territories.length > 0 ? "select" : grid ? "paint" : "trace" };
}

export function Editor({ campaign, first, foreign, save, use }: Props): ReactElement {
  const { t } = useSpeaker();
  const history = useHistory(first.draft);
  const { draft } = history;
  const [held, setHand] = useState<Hand>(() =>
    first.outline?.length ? { tool: "trace", outline: first.outline } : firstHand(draft),
  );
  const [stampId, setStampId] = useState<string>();
  const [pointedAt, setPointedAt] = useState<Warning>();
  const [beginning, setBeginning] = useState(false);
  const [leftOutOf, setLeftOutOf] = useState(foreign ? draft : undefined);

  // Undoing past a new beginning may leave a tool in hand that the older map has no use for.
  const hand = toolsFor(draft).includes(held.tool) ? held : firstHand(draft);
  const selected = draft.territories.find(({ id }) => id === hand.selected);
  const stamp = campaign.stamps.find(({ id }) => id === stampId) ?? campaign.stamps[0];
  const desk: Desk = { history, hand, setHand, selected, stamp };
  const tool = toolOf(desk);
  const { outline } = hand;
  const work = useMemo(() => ({ draft, outline }), [draft, outline]);
  useSaving(work, save);
  const undo = hand.outline?.length ? tool.remove : history.undo;

  // A large map takes a moment to check, and the brush must not wait for it.
  const checked = useDeferredValue(draft);
  const warnings = useMemo(() => warningsOf(checked, campaign), [checked, campaign]);
  const shown = warnings.find((warning) => warning === pointedAt);

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (event.target instanceof Element && event.target.closest("input:not([type]), .editor-wide")) return;
    // By the key's place too, since a Russian layout has no Z.
    const is = (letter: string) =>
      (event.ctrlKey || event.metaKey) &&
      (/^[a-z]$/i.test(event.key) ? event.key.toUpperCase() === letter : event.code === `Key${letter}`);
    if (is("Y") || (is("Z") && event.shiftKey)) history.redo?.();
    else if (is("Z")) undo?.();
    else if (event.key === "Escape" && (hand.outline ?? selected)) setHand({ tool: hand.tool });
    else return;
    event.preventDefault();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent) => onKey(event);
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);

  function begin(fresh: Draft, leftOut?: boolean) {
    history.change(fresh);
    setHand(firstHand(fresh));
    setLeftOutOf(leftOut ? fresh : undefined);
    setBeginning(false);
  }

  return (
    <div className="editor">
      <Toolbar desk={desk} undo={undo} />
      <div className="editor-map">
        <Canvas {...{ desk, tool, campaign, warnings, shown }} />
      </div>
      <div className="editor-side">
        {leftOutOf === draft && (
          <p className="card urgent" role="alert">
            {t("editor.foreign")}
          </p>
        )}
        <OutlineBar desk={desk} tool={tool} />
        {hand.tool === "mark" && (
          <Palette draft={draft} stamps={campaign.stamps} chosen={stamp} onChoose={({ id }) => setStampId(id)} />
        )}
        {hand.tool === "picture" && <PicturePanel history={history} />}
        {selected && (hand.tool === "select" || hand.tool === "trace") && (
          <Inspector desk={desk} plot={selected} campaign={campaign} />
        )}
        <Warnings draft={checked} warnings={warnings} shown={shown} onShow={setPointedAt} onFix={history.change} />
        <Actions history={history} campaign={campaign} use={use} onBeginAgain={() => setBeginning(true)} />
      </div>
      {beginning && (
        <div className="editor-wide">
          <Dialog title={t("editor.begin")} onClose={() => setBeginning(false)}>
            <p className="faint">{t("editor.begin-hint")}</p>
            <Beginnings campaign={campaign} onBegin={begin} />
          </Dialog>
        </div>
      )}
    </div>
  );
}
