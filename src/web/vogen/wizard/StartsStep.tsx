import type { ComponentProps, ReactElement } from "react";
import { makeCity, squareName } from "../../../rules/vogen/city.ts";
import type { Setup } from "../../../rules/vogen/setup.ts";
import { start } from "../../../rules/vogen/state.ts";
import { useSpeaker } from "../../app/language.tsx";
import { recordPlayers } from "../../campaign/wizard/entrants.ts";
import type { Seated } from "../../campaign/wizard/seated.ts";
import { Starts } from "../../campaign/wizard/Starts.tsx";
import { useMapWords } from "../../map/words.ts";
import { CityMap } from "../chart/CityMap.tsx";
import { looksOf, vpRange } from "../looks.ts";

interface Props {
  readonly setup: Omit<Setup, "players">;
  readonly seated: readonly Seated[];
}

export function StartsChart({ setup, seated }: Props): ReactElement {
  const speaker = useSpeaker();
  const state = start({ ...setup, players: recordPlayers(seated.filter((player) => player.start !== undefined)) });
  return <CityMap map={setup.map} lookOf={looksOf(state, speaker)} words={useMapWords(speaker.t("vogen.map"))} />;
}

export function CityStarts({ setup, ...rest }: Props & Omit<ComponentProps<typeof Starts>, "children">): ReactElement {
  const { t, text, language } = useSpeaker();
  const city = makeCity(setup);
  const squares = city.districts
    .map(({ id, road }, index) => {
      const location = city.locations[index];
      const name = text(squareName(city, index));
      const group = road ? "roads" : location ? "named" : "unnamed";
      return { id, group, name: location ? `${name} (${t("vogen.square.vp", { vp: vpRange(location) })})` : name };
    })
    .sort((one, other) => one.name.localeCompare(other.name, language));

  return (
    <Starts {...rest}>
      {(["roads", "named", "unnamed"] as const).map((group) => (
        <optgroup key={group} label={t(`vogen.wizard.${group}`)}>
          {squares
            .filter((square) => square.group === group)
            .map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
        </optgroup>
      ))}
    </Starts>
  );
}
