import type { ReactElement, ReactNode } from "react";
import { Link } from "wouter";
import { phrase, builtPhrase } from "../../../engine/phrase.ts";
import type { Iten } from "../../../rules/iten/guide.ts";
import { readyFigures } from "../../../rules/iten/skirmish.ts";
import { useSpeaker } from "../../app/language.tsx";
import { Player } from "../../game/Player.tsx";
import { useSend } from "../../game/send.ts";
import { Winners } from "../../game/Winners.tsx";
import { Button } from "../../parts/Button.tsx";
import { useSkirmish } from "../use-skirmish.ts";

/** The one thing that this viewer has to do, or else who is awaited. */
export function Now(): ReactElement {
  const { t } = useSpeaker();
  const { view, seat, tasks, narrator, isOrganiser } = useSkirmish();
  const send = useSend<Iten>();
  const { phase, active: player, round, options, interruption } = view;
  const [task] = tasks;
  if (!task) return <Winners />;
  const todo = narrator.say(task);

  if (player === null) {
    return (
      <Card title={t("table.now.turn", { round, turns: options.turns })} urgent={seat !== undefined}>
        {isOrganiser && round === 1 && (
          <p>
            {t("table.now.one-screen")} <Link href="/links">{t("links.title")}</Link>
          </p>
        )}
        {seat !== undefined && (
          <Button look="primary" onClick={() => send({ type: "roll-initiative" })}>
            {todo}
          </Button>
        )}
      </Card>
    );
  }
  if (seat !== player) {
    const waiting = builtPhrase(`table.now.they.${interruption ? "interrupt" : phase}`, {
      figure: interruption?.figure ?? "",
    });
    return (
      <Card title={narrator.say(phrase("table.now.waiting", { player }))}>
        <p>{narrator.say(waiting)}</p>
      </Card>
    );
  }
  // On a shared screen, "you" could be either player.
  const title = isOrganiser ? (
    <>
      <Player id={player} /> · {todo}
    </>
  ) : (
    todo
  );
  if (phase === "choose") {
    return (
      <Card title={title} urgent>
        <div className="row">
          {[true, false].map((first) => (
            <Button key={String(first)} look="primary" onClick={() => send({ type: "choose-order", player, first })}>
              {t(first ? "table.now.first" : "table.now.second")}
            </Button>
          ))}
        </div>
      </Card>
    );
  }
  if (interruption) return <Card title={title} urgent />;
  const count = readyFigures(view, player).length;
  return (
    <Card title={title} urgent>
      <div className="heading-row">
        <p>{t(phase === "movement" ? "table.now.drag" : "table.now.tap", { count })}</p>
        <Button question={t("table.now.done-sure", { count })} onClick={() => send({ type: "done", player })}>
          {t("table.now.done")}
        </Button>
      </div>
    </Card>
  );
}

function Card({ title, urgent, children }: { title: ReactNode; urgent?: boolean; children?: ReactNode }): ReactElement {
  return (
    <section className={urgent ? "card urgent" : "card"}>
      <h2 className="now-start" tabIndex={-1}>
        {title}
      </h2>
      {children}
    </section>
  );
}
