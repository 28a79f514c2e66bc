import type { ReactElement } from "react";
import type { LinkHolder } from "../../club/facts.ts";
import { showFragment } from "../app/fragment.ts";
import { issuedToken } from "../app/keyring.ts";
import { useSpeaker } from "../app/language.tsx";
import { useGame } from "./context.ts";
import { useHolders } from "./holders.ts";

/** Lets a visitor be each of the demo's people in turn. */
export function DemoBar(): ReactElement {
  const { t } = useSpeaker();
  const { id, token, viewer } = useGame();
  const { holders, nameOf } = useHolders();
  const seats = holders.flatMap((holder): [string, LinkHolder][] => {
    const issued = issuedToken(id, holder);
    return issued === undefined || issued === token ? [] : [[issued, holder]];
  });
  return (
    <label className="game-banner row screen-only">
      {t("game.demo")}
      <select value={token} onChange={(event) => showFragment(event.target.value)}>
        <option value={token}>{nameOf(viewer)}</option>
        {seats.map(([issued, holder]) => (
          <option key={issued} value={issued}>
            {nameOf(holder)}
          </option>
        ))}
      </select>
    </label>
  );
}
