import { useEffect, type ComponentType, type ReactElement, type ReactNode } from "react";
import { FIRST_EDITION, type Options } from "../../../rules/iten/house-rules.ts";
import { useSpeaker } from "../../app/language.tsx";
import { PlainButton } from "../../parts/Button.tsx";
import { useBackButton } from "../shared/back-button.ts";
import { useKept } from "../shared/kept.ts";
import { Reference } from "../shared/Reference.tsx";
import { helperMemory, show, TABLE, type Screen } from "./memory.ts";
import { Playing } from "./Playing.tsx";
import { SetUp } from "./SetUp.tsx";
import "./helper.css";

/** What differs between the server's page and the downloaded file. */
export interface Surround {
  readonly Bar: ComponentType<{ children?: ReactNode }>;
  /** More buttons, for what needs the server. */
  readonly extras?: ReactNode;
}

export function Helper({ Bar, extras }: Surround): ReactElement {
  const { t } = useSpeaker();
  const { chosen, match, screen } = useKept(helperMemory);
  const reading = screen.name === "reference";
  const playing = match !== undefined && !reading && screen.name !== "set-up";

  const under: Screen =
    screen.name === "attack" && screen.fromSplit ? { name: "split", target: screen.attack.target } : TABLE;
  useBackButton([screen, under].filter(({ name }) => name !== "table").length, () => show(under), reading);
  useEffect(() => void scrollTo(0, 0), [screen.name, playing]);

  return (
    <>
      <title>{`${t("iten.tool.helper")} · Warroom`}</title>
      {playing ? (
        <Playing Bar={Bar} extras={extras} match={match} screen={screen} />
      ) : (
        <>
          <Bar />
          {reading ? <ReferenceSheet options={(match ?? chosen).options} /> : <SetUp extras={extras} />}
        </>
      )}
    </>
  );
}

function ReferenceSheet({ options }: { options: Options }): ReactElement {
  const { t } = useSpeaker();
  return (
    <main className="page reference-sheet">
      <div className="row screen-only">
        <PlainButton onClick={() => show(TABLE)}>{t("iten.helper.back")}</PlainButton>
        <PlainButton look="primary" onClick={() => print()}>
          {t("app.print")}
        </PlainButton>
      </div>
      <h1>
        {t("iten.name")} · {t("iten.helper.reference")}
      </h1>
      <Reference options={options} pack={FIRST_EDITION} />
    </main>
  );
}
