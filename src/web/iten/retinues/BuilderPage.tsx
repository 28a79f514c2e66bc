import type { ReactElement } from "react";
import { DEFAULT_OPTIONS, FIRST_EDITION } from "../../../rules/iten/house-rules.ts";
import { useSpeaker } from "../../app/language.tsx";
import { TopBar } from "../../parts/TopBar.tsx";
import { useBackButton } from "../shared/back-button.ts";
import { useKept } from "../shared/kept.ts";
import { ArmouryEditor } from "./ArmouryEditor.tsx";
import { Cards } from "./Cards.tsx";
import { desk, turnTo, withHiding } from "./desk.ts";
import { RetinueEditor } from "./RetinueEditor.tsx";
import { RetinueList } from "./RetinueList.tsx";
import { shelf } from "./shelf.ts";
import "./builder.css";

export default function BuilderPage(): ReactElement {
  const { t } = useSpeaker();
  const { open, showing } = useKept(desk);
  const saved = useKept(shelf).find(({ id }) => id === open);
  const terms = { options: { ...DEFAULT_OPTIONS, hiding: useKept(withHiding) }, pack: FIRST_EDITION };
  const aside = showing === "armoury" || (showing === "cards" && saved !== undefined);
  useBackButton(Number(saved !== undefined) + Number(aside), () => turnTo(aside ? { open } : {}), aside);

  function page(): ReactElement {
    if (showing === "armoury") return <ArmouryEditor terms={terms} open={open} />;
    if (!saved) return <RetinueList terms={terms} />;
    return showing === "cards" ? <Cards saved={saved} terms={terms} /> : <RetinueEditor saved={saved} terms={terms} />;
  }

  return (
    <>
      <title>{`${t("iten.tool.builder")} · Warroom`}</title>
      <TopBar />
      <main className="page builder">
        <h1 className="screen-only">{t("iten.tool.builder")}</h1>
        {page()}
      </main>
    </>
  );
}
