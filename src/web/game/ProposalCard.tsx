import type { ReactElement } from "react";
import { Link, useLocation } from "wouter";
import { waitingFor, type Proposal } from "../../club/club.ts";
import { namesAt } from "../../club/holders.ts";
import { LIMITS } from "../../engine/limits.ts";
import { phrase } from "../../engine/phrase.ts";
import { randomKey } from "../app/api.ts";
import { useDraft } from "./draft.ts";
import { useSpeaker } from "../app/language.tsx";
import { Button } from "../parts/Button.tsx";
import { Field } from "../parts/Field.tsx";
import { useGame } from "./context.ts";
import { ConfirmsItself } from "./deadlines/Countdown.tsx";
import { useAsk } from "./send.ts";
import { isMineToAnswer } from "./use-waits.ts";

/** What one player says happened, with the answers that this viewer may give. */
export function ProposalCard({ proposal }: { proposal: Proposal }): ReactElement {
  const { t } = useSpeaker();
  const { guide, view, narrator, club, position, me, isOrganiser, viewer } = useGame();
  const ask = useAsk();
  const [path] = useLocation();
  const [reason, setReason, forget] = useDraft<string | undefined>(`dispute ${proposal.id}`, undefined);
  const { id, by, awaits, disputed, disputedBy = awaits, allies = [] } = proposal;
  const mine = isMineToAnswer({ club, position, me }, proposal);
  const mayDispute = mine || (!disputed && allies.some((ally) => ally === me));
  const settles = isOrganiser || (viewer.role === "deputy" && disputed);
  const { offer } = guide.sender(view, proposal.action);
  const then = narrator.naming(namesAt(club.handOvers, Number(id)));
  const answer = (word: string, body?: object) =>
    ask(`/proposals/${id}/${word}`, { body, idempotencyKey: randomKey(), rolls: word === "confirm" }, forget);

  return (
    <section className={mine || (settles && disputed) ? "card urgent" : "card"}>
      <h2>
        {disputed ? t("proposal.disputed") : mine ? t("proposal.confirm-this") : narrator.say(waitingFor(proposal))}
      </h2>
      <p>
        {then.say(phrase(offer ? "proposal.suggests" : "proposal.says", { player: by }))}{" "}
        <strong>{then.say(guide.tellProposal(proposal.action))}</strong>
      </p>
      {disputed && (
        <p>
          {narrator.say(phrase("proposal.disagrees", { player: disputedBy }))}{" "}
          {proposal.reason && <q>{proposal.reason}</q>}
        </p>
      )}
      {disputed && (
        <p className="faint">
          {t(
            isOrganiser
              ? "proposal.yours-to-settle"
              : settles
                ? "proposal.deputys-to-settle"
                : "proposal.with-organiser",
          )}
        </p>
      )}
      <ConfirmsItself proposal={id} />
      {settles && (
        <div className="row">
          <Button look={disputed && !offer ? "primary" : undefined} onClick={() => answer("confirm")}>
            {t("proposal.uphold")}
          </Button>
          <Button onClick={() => answer("dispute")}>{t("proposal.dismiss")}</Button>
          {path === "/" && <Link href={`/battles/${proposal.subjects.at(-1)}`}>{t("proposal.to-battle")}</Link>}
        </div>
      )}
      {mayDispute && reason === undefined && (
        <div className="row">
          {mine && (
            <Button look="primary" onClick={() => answer("confirm")}>
              {t("proposal.confirm")}
            </Button>
          )}
          {mine && offer && <Button onClick={() => answer("decline")}>{t("proposal.decline")}</Button>}
          <Button look={offer ? "quiet" : undefined} onClick={() => setReason("")}>
            {t("proposal.dispute")}
          </Button>
        </div>
      )}
      {mayDispute && reason !== undefined && (
        <>
          <Field label={t("proposal.reason")}>
            <textarea
              autoFocus
              value={reason}
              maxLength={LIMITS.textLength}
              onChange={(event) => setReason(event.target.value)}
            />
          </Field>
          <div className="row">
            <Button look="primary" onClick={() => answer("dispute", { reason })}>
              {t("proposal.send-dispute")}
            </Button>
            <Button onClick={forget}>{t("app.cancel")}</Button>
          </div>
        </>
      )}
    </section>
  );
}

export function DeputysDisputes(): ReactElement {
  const { club, viewer } = useGame();
  const disputes = club.proposals.filter(({ disputed }) => disputed && viewer.role === "deputy");
  return (
    <>
      {disputes.map((proposal) => (
        <ProposalCard key={proposal.id} proposal={proposal} />
      ))}
    </>
  );
}
