import { useState, type ReactElement } from "react";
import { builtPhrase } from "../../../engine/phrase.ts";
import { useSpeaker } from "../../app/language.tsx";
import { makeStore } from "../../app/store.ts";
import { PlainButton } from "../../parts/Button.tsx";
import { Dialog } from "../../parts/Dialog.tsx";
import { Die } from "../../parts/Die.tsx";
import "./dice.css";

const FACES = [1, 2, 3, 4, 5, 6];

interface Wanted {
  readonly purpose: string;
  readonly count: number;
  answer(faces: number[] | undefined): void;
}

const [useWanted, setWanted] = makeStore<Wanted>();

/** Asks the player to roll real dice. Undefined if they close the question. */
export async function askToRoll(purpose: string, count: number): Promise<number[] | undefined> {
  const faces = await new Promise<number[] | undefined>((answer) => setWanted({ purpose, count, answer }));
  setWanted(undefined);
  return faces;
}

export function RollPrompt(): ReactElement | undefined {
  const wanted = useWanted();
  return wanted && <Prompt {...wanted} />;
}

function Prompt({ purpose, count, answer }: Wanted): ReactElement {
  const { t, say } = useSpeaker();
  const [faces, setFaces] = useState<number[]>([]);
  const complete = faces.length === count;
  return (
    <Dialog
      title={t("dice.roll", { roll: say(builtPhrase(`roll.${purpose}`)), count })}
      onClose={() => answer(undefined)}
    >
      <p>{t("dice.tap")}</p>
      <div className="dice-pad">
        {FACES.map((face) => (
          <PlainButton key={face} aria-disabled={complete} onClick={() => complete || setFaces([...faces, face])}>
            <Die face={face} />
          </PlainButton>
        ))}
      </div>
      <p className="row dice-entered" aria-live="polite">
        {faces.map((face, die) => (
          <Die key={die} face={face} />
        ))}
      </p>
      <div className="row">
        <PlainButton look="primary" disabled={!complete} onClick={() => answer(faces)}>
          {t("dice.send")}
        </PlainButton>
        <PlainButton disabled={faces.length === 0} onClick={() => setFaces([])}>
          {t("dice.again")}
        </PlainButton>
      </div>
    </Dialog>
  );
}
