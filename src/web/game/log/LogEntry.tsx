import type { ReactElement, ReactNode } from "react";
import { isClubFact } from "../../../engine/club.ts";
import { rollsIn } from "../../../engine/history.ts";
import type { Entry } from "../../../engine/log.ts";
import { useSpeaker } from "../../app/language.tsx";
import { inRegion } from "../../parts/region.ts";
import type { Fate } from "../amend/fates.ts";
import { useGame } from "../context.ts";
import { tellClub } from "./club-story.ts";
import { Rolls } from "./Rolls.tsx";
import { sentencesOf } from "./sentences.ts";

interface Props {
  readonly entry: Entry;
  readonly fate?: Fate;
  /** Goes beside the time. */
  readonly children?: ReactNode;
}

/** One change in sentences, with every die, who made it and when. */
export function LogEntry({ entry, fate, children }: Props): ReactElement {
  const speaker = useSpeaker();
  const { t, language } = speaker;
  const game = useGame();
  const { at, actor, facts } = entry;
  const sentences = facts.flatMap((fact) =>
    isClubFact(fact) ? tellClub(fact, entry, speaker, game) : sentencesOf({ facts: [fact] }, game),
  );
  // A demo's past is made as a record, which is no concern of its visitor's.
  const credited = actor.role !== "player" && !(game.demo && actor.role === "import");
  return (
    <li className="stack tight">
      {sentences.map((sentence, index) => (
        <p key={index}>{fate === "fell" || fate === "undone" ? <s>{sentence}</s> : sentence}</p>
      ))}
      <Rolls rolls={rollsIn(entry)} />
      <div className="heading-row">
        <p className="faint">
          <time dateTime={at}>
            {new Date(at).toLocaleString(inRegion(language), { dateStyle: "medium", timeStyle: "short" })}
          </time>
          {credited && ` · ${t(`log.by.${actor.role}`)}`}{" "}
          {fate && <span className={fate === "returned" ? "tag good" : "tag bad"}>{t(`amend.state.${fate}`)}</span>}
        </p>
        {children}
      </div>
    </li>
  );
}
