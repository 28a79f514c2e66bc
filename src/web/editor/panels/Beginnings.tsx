import type { ReactElement } from "react";
import { builtPhrase } from "../../../engine/phrase.ts";
import { FLAT_GRID, POINTY_GRID } from "../../../maps/hexes.ts";
import type { MarkedTerritory } from "../../../maps/map-file.ts";
import { useSpeaker } from "../../app/language.tsx";
import { adopted, type Campaign } from "../campaign.ts";
import { blankDraft, type Draft } from "../draft/draft.ts";
import { withPicture } from "../draft/picture.ts";
import { Glyph, type GlyphName } from "./Glyph.tsx";
import { PickFile } from "./PickFile.tsx";

interface Props {
  readonly campaign: Campaign;
  /** `foreign` is true of a file that had marks for another campaign, which are left out. */
  readonly onBegin: (draft: Draft, foreign?: boolean) => void;
}

/** The ways to begin a map. */
export function Beginnings({ campaign, onBegin }: Props): ReactElement {
  const { say } = useSpeaker();
  const { usualMap } = campaign;
  const label = (way: string, glyph: GlyphName) => (
    <>
      <Glyph name={glyph} />
      <b>{say(builtPhrase(`editor.begin.${way}`))}</b>
      <small>{say(builtPhrase(`editor.begin.${way}-hint`))}</small>
    </>
  );
  const button = (way: string, glyph: GlyphName, draft: () => Draft) => (
    <button className="editor-way" onClick={() => onBegin(draft())}>
      {label(way, glyph)}
    </button>
  );

  async function open(file: File) {
    const { readMapFile } = await import("../../../maps/read-map.ts");
    const map = readMapFile(new Uint8Array(await file.arrayBuffer()));
    const foreign = map.territories.some((territory) => losesMarks(territory, campaign.adopt(territory)));
    onBegin(adopted(map, campaign), foreign);
  }

  return (
    <div className="editor-ways">
      {button("flat", "paint", () => blankDraft(FLAT_GRID))}
      {button("pointy", "pointy", () => blankDraft(POINTY_GRID))}
      <PickFile
        className="editor-way"
        accept="image/*"
        onFile={async (file) => onBegin(await withPicture(blankDraft(), file))}
      >
        {label("picture", "picture")}
      </PickFile>
      {button("freehand", "trace", () => blankDraft())}
      {usualMap && button(campaign.setUp.rules.id, "usual", () => adopted(usualMap(), campaign))}
      <PickFile className="editor-way" onFile={open}>
        {label("file", "file")}
      </PickFile>
    </div>
  );
}

function losesMarks(before: MarkedTerritory, after: MarkedTerritory): boolean {
  const marks = ({ features, location, road }: MarkedTerritory) => [features?.length, location, road];
  return marks(before).some((mark, kind) => mark && !marks(after)[kind]);
}
