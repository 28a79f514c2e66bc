import { type ReactElement, useState } from "react";
import { useLocation } from "wouter";
import { LIMITS } from "../../engine/limits.ts";
import { MOST_PLAYERS } from "../../rules/ghosts/features.ts";
import { useSpeaker } from "../app/language.tsx";
import { onThisDevice } from "../app/memory.ts";
import { TopBar } from "../parts/TopBar.tsx";
import type { Finished, Rules } from "./campaigns/campaign.ts";
import { useCampaign } from "./campaigns/use-campaign.ts";
import type { Draft } from "./draft/draft.ts";
import { Editor } from "./Editor.tsx";
import { keptWork, onItsWay, type Work } from "./kept.ts";
import { Beginnings } from "./panels/Beginnings.tsx";

interface Choice {
  readonly rules: Rules;
  readonly players: number;
}

const lastChoice = onThisDevice<Choice>("map-editor");
const MOST: Record<Rules, number> = { ghosts: MOST_PLAYERS, vogen: LIMITS.players };

export default function EditorPage(): ReactElement {
  const { t } = useSpeaker();
  const [choice, setChoice] = useState<Choice>(() => lastChoice.read() ?? { rules: "ghosts", players: 4 });

  function choose(part: Partial<Choice>) {
    const { rules, players } = { ...choice, ...part };
    const next = { rules, players: Math.min(players, MOST[rules]) };
    lastChoice.write(next);
    setChoice(next);
  }

  return (
    <div className="editor-page">
      <title>{`${t("editor.title")} · Warroom`}</title>
      <TopBar />
      <main>
        <div className="editor-head">
          <h1>{t("editor.title")}</h1>
          <select
            aria-label={t("editor.campaign")}
            value={choice.rules}
            onChange={({ target }) => choose({ rules: target.value as Rules })}
          >
            {(["ghosts", "vogen"] as const).map((rules) => (
              <option key={rules} value={rules}>
                {t(`${rules}.name`)}
              </option>
            ))}
          </select>
          <select
            aria-label={t("wizard.players")}
            value={choice.players}
            onChange={({ target }) => choose({ players: Number(target.value) })}
          >
            {Array.from({ length: MOST[choice.rules] - 1 }, (_, index) => index + 2).map((players) => (
              <option key={players} value={players}>
                {t("editor.players", { players })}
              </option>
            ))}
          </select>
        </div>
        <Workshop key={choice.rules} {...choice} />
      </main>
    </div>
  );
}

/** Each campaign has a draft of its own. */
function Workshop({ rules, players }: Choice): ReactElement {
  const { t } = useSpeaker();
  const [, navigate] = useLocation();
  const campaign = useCampaign(rules, players);
  const kept = keptWork(rules);
  const [{ first, foreign }, setFirst] = useState<{ first?: Work; foreign?: boolean }>(() => ({ first: kept.read() }));

  if (!first) {
    return (
      <div className="page">
        <h2>{t("editor.begin")}</h2>
        <Beginnings
          campaign={campaign}
          onBegin={(draft, leftOut) => setFirst({ first: { draft }, foreign: leftOut })}
        />
      </div>
    );
  }

  function take(_finished: Finished, draft: Draft) {
    kept.write({ draft });
    onItsWay(rules).write(true);
    navigate(`/new/${rules}`);
  }

  return <Editor {...{ campaign, first, foreign }} save={kept.write} use={{ label: t("editor.to-wizard"), take }} />;
}
