import type { ReactElement } from "react";
import { purposeOf, type Roll } from "../../../engine/dice.ts";
import { builtPhrase } from "../../../engine/phrase.ts";
import { useSpeaker } from "../../app/language.tsx";
import { Die } from "../../parts/Die.tsx";

export function Rolls({ rolls }: { rolls: readonly Roll[] }): ReactElement {
  const { t, say } = useSpeaker();
  return (
    <>
      {rolls.map((roll, index) => (
        <p key={index} className="row faint">
          {say(builtPhrase(`roll.${purposeOf(roll)}`))}
          {roll.faces.map((face, die) => (
            <Die key={die} face={face} />
          ))}
          {t(`log.dice.${roll.source}`)}
        </p>
      ))}
    </>
  );
}
