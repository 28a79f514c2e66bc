import { useQuery } from "@tanstack/react-query";
import { useState, type ReactElement } from "react";
import { useLocation } from "wouter";
import type { Provisional } from "../../../api/answers.ts";
import { sidesOf, type Unplayed } from "../../../engine/campaign.ts";
import { call } from "../../app/api.ts";
import { useSpeaker } from "../../app/language.tsx";
import { Button } from "../../parts/Button.tsx";
import { Card } from "../../parts/Card.tsx";
import { Dialog } from "../../parts/Dialog.tsx";
import { Trouble } from "../../parts/Trouble.tsx";
import { useGame } from "../context.ts";
import { UnplayedChoice } from "../deadlines/UnplayedChoice.tsx";
import { useAsk } from "../send.ts";
import { Standings } from "../Standings.tsx";
import { useNightMatches } from "./use-matches.ts";

export function FinishTonight(): ReactElement {
  const { t } = useSpeaker();
  const [open, setOpen] = useState(false);
  return (
    <Card title={t("finish.title")}>
      <p>{t("finish.hint")}</p>
      <div className="row">
        <Button onClick={() => setOpen(true)}>{t("finish.open")}</Button>
      </div>
      {open && (
        <Dialog title={t("finish.open")} onClose={() => setOpen(false)}>
          <Finish />
        </Dialog>
      )}
    </Card>
  );
}

function Finish(): ReactElement {
  const { t, say } = useSpeaker();
  const { id, token, version, rules, guide, view } = useGame();
  const ask = useAsk();
  const [, navigate] = useLocation();
  const [unplayed, setUnplayed] = useState<Unplayed>("defender");
  // Made-up dice would show a different winner each time that this is opened.
  const toRoll = unplayed === "auto" && guide.campaign?.matches(view).some(({ decided, early }) => !decided && !early);
  const body = { unplayed: toRoll ? "defender" : unplayed };
  const { data, error } = useQuery({
    queryKey: ["provisional", id, version, body.unplayed],
    queryFn: () => call<Provisional>(`/games/${id}/finish/preview`, { method: "POST", token, body }),
  });
  return (
    <>
      <UnplayedChoice value={unplayed} onChange={setUnplayed} />
      <p className="faint">{say({ code: `${rules}.finish`, values: {} })}</p>
      <StillOpen />
      {error && <Trouble error={error} />}
      {data && (
        <>
          <h3>{t("finish.provisional")}</h3>
          <Standings standings={data.standings} />
          {(toRoll || !data.certain) && <p className="faint">{t(toRoll ? "finish.to-roll" : "finish.uncertain")}</p>}
          <Button
            look="primary"
            onClick={() =>
              ask("/finish", { body: { unplayed }, ifMatch: data.version }, () => navigate("/club/story/projector"))
            }
          >
            {t("finish.do")}
          </Button>
        </>
      )}
    </>
  );
}

function StillOpen(): ReactElement[] {
  const { t } = useSpeaker();
  const { club, guide, view, narrator } = useGame();
  const accepts = club.proposals
    .filter(({ action, disputed }) => !disputed && !guide.sender(view, action).offer)
    .map(({ action }) => narrator.say(guide.tellProposal(action)));
  const settles = useNightMatches()
    .filter(({ decided }) => !decided)
    .map((match) => {
      const battle = `${narrator.label("battle", match.battle)}: ${narrator.sides(sidesOf(match))}.`;
      return match.early ? `${battle} ${t("finish.if-reached")}` : battle;
    });
  const lists = [
    { title: t("finish.accepts"), lines: accepts },
    { title: t("finish.settles"), lines: settles },
  ];
  return lists
    .filter(({ lines }) => lines.length > 0)
    .map(({ title, lines }) => (
      <div key={title} className="stack tight">
        <h3>{title}</h3>
        {lines.map((line, row) => (
          <p key={row}>{line}</p>
        ))}
      </div>
    ));
}
