import type { ReactElement } from "react";
import { own } from "../../engine/known.ts";
import { phrase } from "../../engine/phrase.ts";
import { sideOf } from "../../rules/campaign/battle.ts";
import type { CityBattle } from "../../rules/vogen/facts.ts";
import type { Vogen } from "../../rules/vogen/guide.ts";
import { mergeableWith } from "../../rules/vogen/merging.ts";
import { useSpeaker } from "../app/language.tsx";
import { BattlesPage } from "../campaign/BattlesPage.tsx";
import { Mission } from "../campaign/Mission.tsx";
import { ResultCard, useResult } from "../campaign/Result.tsx";
import { Sides } from "../campaign/Sides.tsx";
import { ProposalCard } from "../game/ProposalCard.tsx";
import { useSend } from "../game/send.ts";
import { Judging } from "../campaign/lists/lazily.tsx";
import { Button } from "../parts/Button.tsx";
import { ResultForm } from "./ResultForm.tsx";
import { useVogen } from "./use-vogen.ts";

export function Battles(): ReactElement {
  return <BattlesPage battles={useVogen().view.battles} Briefing={Briefing} />;
}

function Briefing({ battle }: { battle: CityBattle }): ReactElement {
  const { t, list } = useSpeaker();
  const { narrator } = useVogen();
  const { proposal, mayReport } = useResult(battle);
  const stakes = list(battle.territories.map((id) => narrator.label("territory", id)));
  return (
    <>
      {battle.territories.length > 1 && <p>{t("vogen.merge.stakes", { stakes })}</p>}
      {battle.winner !== null && (
        <section className="card">
          <h2 className="good">{narrator.say(phrase("battle.stage.won", { winner: battle.winner }))}</h2>
          <p>{t("vogen.result.at-round-end")}</p>
        </section>
      )}
      {proposal && <ProposalCard key={proposal.id} proposal={proposal} />}
      {mayReport && !proposal && <Merges battle={battle} />}
      <Sides battle={battle}>{(player) => <Effects effects={sideOf(battle, player).effects} />}</Sides>
      <Mission battle={battle} />
      <Judging battle={battle} />
      {mayReport && (
        <ResultCard proposal={proposal}>
          <ResultForm battle={battle} />
        </ResultCard>
      )}
    </>
  );
}

function Effects({ effects }: { effects: readonly string[] }): ReactElement {
  const { t, text } = useSpeaker();
  const { setup, narrator } = useVogen();
  if (effects.length === 0) return <p className="faint">{t("vogen.no-effects")}</p>;
  return (
    <>
      {effects.map((id) => (
        <div key={id}>
          <h3>{narrator.label("effect", id)}</h3>
          <p>{text(own(setup.pack.effects, id)?.text ?? "")}</p>
        </div>
      ))}
    </>
  );
}

function Merges({ battle }: { battle: CityBattle }): ReactElement | undefined {
  const { t } = useSpeaker();
  const { view, narrator, guide, isOrganiser } = useVogen();
  const send = useSend<Vogen>();
  const others = mergeableWith(view, battle);
  if (others.length === 0) return undefined;
  return (
    <section className="card screen-only">
      <h2>{t("vogen.merge.title")}</h2>
      <p>{t("vogen.merge.hint")}</p>
      <div className="row">
        {others.map(({ id }) => {
          const merge = { type: "merge", battle: id, into: battle.id } as const;
          return (
            <Button key={id} question={narrator.say(guide.tellProposal(merge))} onClick={() => send(merge)}>
              {narrator.say(phrase(isOrganiser ? "vogen.merge.do" : "vogen.merge.propose", { battle: id }))}
            </Button>
          );
        })}
      </div>
    </section>
  );
}
