import type { ReactElement } from "react";
import { phrase } from "../../../engine/phrase.ts";
import type { Attempt } from "../../../rules/ghosts/facts.ts";
import { useSpeaker } from "../../app/language.tsx";
import { Mark } from "../../map/Mark.tsx";
import { Card } from "../../parts/Card.tsx";
import { signed } from "../../parts/signed.ts";
import { Dice } from "../Dice.tsx";
import { Target } from "../Odds.tsx";
import { useGhosts } from "../use-ghosts.ts";

/** The dice that have just fallen, while the meeting lasts. */
export function LatestAttempt(): ReactElement | undefined {
  const { t } = useSpeaker();
  const { phase, meeting } = useGhosts().view;
  const attempt = phase === "conquest" ? meeting?.attempts.at(-1) : undefined;
  if (!attempt) return undefined;
  return (
    <section key={attempt.battle} className="card ghosts-attempt" aria-label={t("ghosts.attempt.latest")}>
      <Roll attempt={attempt} />
    </section>
  );
}

/** All those that `LatestAttempt` does not show, the newest first. */
export function EarlierAttempts(): ReactElement | undefined {
  const { t } = useSpeaker();
  const { phase, meeting } = useGhosts().view;
  const attempts = meeting?.attempts.toReversed().slice(phase === "conquest" ? 1 : 0) ?? [];
  if (attempts.length === 0) return undefined;
  return (
    <Card title={t("ghosts.meeting.step-attempts")}>
      <ul className="rows">
        {attempts.map((attempt) => (
          <li key={attempt.battle}>
            <Roll attempt={attempt} />
          </li>
        ))}
      </ul>
    </Card>
  );
}

function Roll({ attempt }: { attempt: Attempt }): ReactElement {
  const { t } = useSpeaker();
  const { narrator, coloursOf } = useGhosts();
  const { player, loser, territory, faces, modifiers, total, success } = attempt;
  return (
    <div className="stack tight">
      <p>
        <Mark livery={coloursOf(player)} /> {narrator.say(phrase("ghosts.attempt.on", { player, loser, territory }))}
      </p>
      <p className="row apart">
        <Dice faces={faces}>
          <span>
            {modifiers.lines.map(({ amount }) => signed(amount)).join(" ")} = {total < 0 ? signed(total) : total}
          </span>
        </Dice>
        <strong className={success ? "good" : "bad"}>
          {t(success ? "ghosts.attempt.made" : "ghosts.attempt.failed")}
        </strong>
      </p>
      <Target odds={attempt} />
    </div>
  );
}
