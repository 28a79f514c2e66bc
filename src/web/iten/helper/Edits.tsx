import { useEffect, useEffectEvent, type ReactElement } from "react";
import { canonicalJson } from "../../../engine/json.ts";
import { useSpeaker } from "../../app/language.tsx";
import { PlainButton } from "../../parts/Button.tsx";
import { asEdited, type Picked } from "../retinues/picked.ts";
import { useSaved } from "../retinues/use-saved.ts";
import { changeMatch, TABLE, type Match } from "./memory.ts";

/** A name that was left blank changes with the language, and is no edit. */
const statsOf = ({ figures }: Picked) => canonicalJson(figures.map(({ name, ...stats }) => stats));

/** A game takes up its retinues' edits until its first step. After that the players say, since they may be for the next. */
export function Edits({ match }: { match: Match }): ReactElement | undefined {
  const { t } = useSpeaker();
  const saved = useSaved();
  const [first, second] = match.retinues;
  const retinues = [asEdited(first, saved), asEdited(second, saved)] as const;
  const takeUp = () => changeMatch(() => ({ retinues }), TABLE);
  const isUnplayed = match.steps.length === 0;
  const latest = canonicalJson(retinues);
  const follow = useEffectEvent(() => isUnplayed && latest !== canonicalJson(match.retinues) && takeUp());
  useEffect(() => void follow(), [latest, isUnplayed]);

  if (isUnplayed || retinues.map(statsOf).join() === match.retinues.map(statsOf).join()) return undefined;
  // What has been recorded names each figure by its place in the list.
  const fits = retinues.every(({ figures }, seat) => figures.length === match.retinues[seat]?.figures.length);
  return (
    <div className="card">
      <p>{t(fits ? "iten.helper.edited" : "iten.helper.edited-figures")}</p>
      {fits && <PlainButton onClick={takeUp}>{t("iten.helper.take-edits")}</PlainButton>}
    </div>
  );
}
