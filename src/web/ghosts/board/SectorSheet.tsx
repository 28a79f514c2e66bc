import type { ReactElement } from "react";
import { refuse } from "../../../engine/phrase.ts";
import { checkNextStep } from "../../../rules/ghosts/planning.ts";
import { ownerOf } from "../../../rules/ghosts/state.ts";
import { useSpeaker } from "../../app/language.tsx";
import { BattleList } from "../../campaign/BattleList.tsx";
import { Sheet } from "../../game/BoardLayout.tsx";
import { PlainButton } from "../../parts/Button.tsx";
import { useBattles } from "../battles/use-battles.ts";
import type { Planner } from "../planning/use-planner.ts";
import { featuresOf, sectorStatus } from "../sectors.ts";
import { useGhosts } from "../use-ghosts.ts";
import { Features } from "./Legend.tsx";

interface Props {
  readonly territory: string;
  readonly planner: Planner | undefined;
  readonly onClose: () => void;
}

/** The selected sector: what it is, and why a march cannot go there. */
export function SectorSheet({ territory, planner, onClose }: Props): ReactElement {
  const speaker = useSpeaker();
  const { view, narrator } = useGhosts();
  const { battles, tagOf } = useBattles();
  const here = battles.filter(({ site }) => site === territory);
  const features = territory === view.land.hive ? ["hive-city" as const] : featuresOf(view, territory);
  return (
    <Sheet title={narrator.label("territory", territory)} onClose={onClose}>
      <p className="faint">{sectorStatus(view, territory, speaker).join(" · ")}</p>
      {planner && <WhyNot territory={territory} planner={planner} onClose={onClose} />}
      {here.length > 0 && <BattleList battles={here} tagOf={tagOf} />}
      {features.length > 0 && <Features features={features} />}
    </Sheet>
  );
}

function WhyNot({ territory, planner, onClose }: Props & { planner: Planner }): ReactElement {
  const { t } = useSpeaker();
  const { view, narrator } = useGhosts();
  const { player, plan } = planner;
  const owned = ownerOf(view, territory) === player;
  const refusal = plan
    ? checkNextStep(view, { ...plan, reserve: 0 }, territory)
    : !owned && refuse("not-own-sector", { player, territory });

  function startHere() {
    planner.startAt(territory);
    onClose();
  }

  return (
    <>
      {refusal && (
        <p className="bad">
          {territory === (plan?.steps.at(-1) ?? plan?.from) ? t("ghosts.plan.already-here") : narrator.refusal(refusal)}{" "}
          {!plan && t("ghosts.plan.hint-start")}
        </p>
      )}
      {owned && territory !== plan?.from && (
        <PlainButton onClick={startHere}>{t("ghosts.plan.start-here")}</PlainButton>
      )}
    </>
  );
}
