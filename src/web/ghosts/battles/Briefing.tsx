import { useState, type ReactElement } from "react";
import { phrase } from "../../../engine/phrase.ts";
import { sideOf } from "../../../rules/campaign/battle.ts";
import { whoCedes } from "../../../rules/ghosts/counter-attack.ts";
import type { SectorBattle } from "../../../rules/ghosts/facts.ts";
import { terrainSetter } from "../../../rules/ghosts/previews.ts";
import { useSpeaker } from "../../app/language.tsx";
import { BattlesPage } from "../../campaign/BattlesPage.tsx";
import { Mission } from "../../campaign/Mission.tsx";
import { ResultCard, useResult } from "../../campaign/Result.tsx";
import { Sides } from "../../campaign/Sides.tsx";
import { useCommand } from "../../campaign/use-command.ts";
import { useTableOf } from "../../game/club/use-night.ts";
import { ProposalCard } from "../../game/ProposalCard.tsx";
import { Judging } from "../../campaign/lists/lazily.tsx";
import { Card } from "../../parts/Card.tsx";
import { sectorWithFeatures } from "../sectors.ts";
import { useGhosts } from "../use-ghosts.ts";
import { CedeTask, OfferTask } from "./Aftermath.tsx";
import { AutoBattle, AutoDice, AutoOffer } from "./AutoBattle.tsx";
import { Bastion } from "./Bastion.tsx";
import { Comparisons } from "./Comparisons.tsx";
import { ResultForm } from "./ResultForm.tsx";
import { aimedAt, earlyStanding, useBattles } from "./use-battles.ts";

const MODELS = ["primed", "gear", "maker", "standard", "codex"] as const;

export function Battles(): ReactElement {
  const { t } = useSpeaker();
  const { view } = useGhosts();
  return (
    <BattlesPage {...useBattles()} Briefing={Briefing}>
      {view.upcoming.length > 0 && <p className="faint">{t("ghosts.rules.early")}</p>}
    </BattlesPage>
  );
}

function Briefing({ battle }: { battle: SectorBattle }): ReactElement {
  const { t } = useSpeaker();
  const { view, narrator } = useGhosts();
  const { mayActFor } = useCommand(battle);
  const { proposal, mayReport } = useResult(battle);
  const [selected, select] = useState<string>();
  const standing = earlyStanding(view, battle);
  return (
    <>
      {standing && (
        <p className="ghosts-inset">
          <span className="tag">{t(`ghosts.tag.${standing}`)}</span>{" "}
          {narrator.say(phrase(`ghosts.early.${standing}`, { attacker: battle.attacker }))}
        </p>
      )}
      {battle.offer && mayActFor(battle.defender) && <OfferTask battle={battle} />}
      {battle.owed && mayActFor(whoCedes(view, battle)) && <CedeTask battle={battle} pointer={{ selected, select }} />}
      {battle.decided && <Outcome battle={battle} />}
      {proposal && <ProposalCard key={proposal.id} proposal={proposal} />}
      {proposal?.action.type === "auto-battle" && (
        <div className="card">
          <AutoOffer battle={battle} proposal={proposal} />
        </div>
      )}
      <Sides battle={battle} aim={aimedAt(view, battle)} lapsed={battle.lapsed}>
        {(player) => (
          <>
            <Comparisons side={sideOf(battle, player)} />
            <Bastion battle={battle} player={player} />
          </>
        )}
      </Sides>
      <div className="columns">
        <Mission battle={battle} />
        <Terrain battle={battle} />
      </div>
      {!battle.lapsed && <Judging battle={battle} checklist={MODELS.map((check) => t(`ghosts.judge.${check}`))} />}
      {mayReport && view.phase === "battles" && (
        <div className="columns screen-only">
          <ResultCard proposal={proposal}>
            <ResultForm battle={battle} />
          </ResultCard>
          {!battle.lapsed && proposal?.action.type !== "auto-battle" && <AutoBattle battle={battle} />}
        </div>
      )}
    </>
  );
}

function Outcome({ battle }: { battle: SectorBattle }): ReactElement {
  const { t } = useSpeaker();
  const { narrator } = useGhosts();
  const { winner, moral } = battle;
  return (
    <section className="card">
      <h2 className="good">
        {winner === null
          ? t("battle.stage.drawn")
          : narrator.say(phrase("ghosts.result.won", { winner, moral: String(moral) }))}
      </h2>
      <AutoDice battle={battle} />
    </section>
  );
}

function Terrain({ battle }: { battle: SectorBattle }): ReactElement {
  const speaker = useSpeaker();
  const { t } = speaker;
  const { view, narrator } = useGhosts();
  const tonight = useTableOf(battle.id);
  const player = tonight ? tonight.terrain : terrainSetter(view, battle);
  return (
    <Card title={t("ghosts.terrain.title")}>
      <p>
        {player === null ? t("ghosts.terrain.organiser") : narrator.say(phrase("ghosts.terrain.player", { player }))}
      </p>
      {battle.territory !== null && (
        <p className="faint">
          {t("ghosts.terrain.sector", { sector: sectorWithFeatures(view, battle.territory, speaker) })}
        </p>
      )}
    </Card>
  );
}
