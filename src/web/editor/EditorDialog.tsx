import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { type ReactElement, useEffect, useEffectEvent, useMemo, useRef, useState } from "react";
import { canonicalJson } from "../../engine/json.ts";
import { type MapFile, withStarts } from "../../maps/map-file.ts";
import { useSpeaker } from "../app/language.tsx";
import { inThisTab } from "../app/memory.ts";
import { Dialog } from "../parts/Dialog.tsx";
import { adopted, campaignFor, type Finished, verdictOn } from "./campaign.ts";
import type { Draft } from "./draft/draft.ts";
import { Editor } from "./Editor.tsx";
import type { Work } from "./kept.ts";
import type { Props as OwnMapProps } from "./OwnMap.tsx";

interface Props extends OwnMapProps {
  /** Taken in place of the wizard's map: at once, unless something must be put right for this game. */
  readonly instead?: Work;
  readonly onClose: () => void;
}

const digestOf = (map: object) => bytesToHex(sha256(utf8ToBytes(canonicalJson((map as MapFile).territories))));

/** Closing it loses nothing: it opens where it was left, for as long as the wizard has the same map. */
export default function EditorDialog({
  setUp,
  pack,
  players,
  map,
  starts = [],
  instead,
  onChange,
  onClose,
}: Props): ReactElement | null {
  const speaker = useSpeaker();
  const { t } = speaker;
  const campaign = useMemo(() => campaignFor(setUp, pack, players, speaker), [setUp, pack, players, speaker]);
  const memory = inThisTab<Work & { of: string }>(`map-editor.${setUp.rules.id}`);
  const handedBack = useRef<object>(undefined);
  const [first] = useState((): Work => {
    const left = memory.read();
    if (instead) return instead;
    return left?.of === digestOf(map) ? left : { draft: adopted(withStarts(map as MapFile, starts), campaign) };
  });
  const [ready] = useState(() => instead && verdictOn(instead.draft, campaign).finished);
  const save = (work: Work) => memory.write({ ...work, of: digestOf(handedBack.current ?? map) });

  function take(finished: Finished, draft: Draft) {
    handedBack.current = finished.map;
    save({ draft });
    onChange(finished);
    onClose();
  }

  const takeIfReady = useEffectEvent(() => ready && take(ready, first.draft));
  useEffect(() => takeIfReady(), []);

  if (ready) return null;
  return (
    <div className="editor-dialog">
      <Dialog title={t("editor.title")} onClose={onClose}>
        <Editor {...{ campaign, first, save }} use={{ label: t("editor.use"), take }} />
      </Dialog>
    </div>
  );
}
