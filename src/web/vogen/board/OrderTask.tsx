import type { ReactElement } from "react";
import { phrase } from "../../../engine/phrase.ts";
import type { PlayerId } from "../../../engine/seat.ts";
import type { Fact } from "../../../rules/vogen/facts.ts";
import type { Vogen } from "../../../rules/vogen/guide.ts";
import { useSpeaker } from "../../app/language.tsx";
import { ActingFor } from "../../game/ActingFor.tsx";
import { useLog } from "../../game/log/use-log.ts";
import { useSend } from "../../game/send.ts";
import { Mark } from "../../map/Mark.tsx";
import { Button, PlainButton } from "../../parts/Button.tsx";
import { Die } from "../../parts/Die.tsx";
import { useVogen } from "../use-vogen.ts";

/** Given while the player has a missile to fire. */
export interface Missile {
  readonly aiming: boolean;
  aim(aiming: boolean): void;
}

export function OrderTask({ player, missile }: { player: PlayerId; missile?: Missile }): ReactElement {
  const { t } = useSpeaker();
  const { view, guide, narrator, me, coloursOf } = useVogen();
  const send = useSend<Vogen>();
  const topple = { type: "topple-statue", player } as const;
  const mayTopple = !guide.check(view, topple);
  return (
    <section className="card urgent">
      <div className="heading-row">
        <h2>
          <Mark livery={coloursOf(player)} />{" "}
          {player === me ? t("game.your-move") : narrator.say(phrase("vogen.now.order-for", { player }))}
        </h2>
        <Button
          question={narrator.say(phrase("vogen.pass-sure", { player }))}
          onClick={() => send({ type: "pass", player })}
        >
          {t("orders.pass")}
        </Button>
      </div>
      <p>
        {missile?.aiming
          ? t("vogen.now.aim-hint")
          : player === me
            ? t("vogen.now.order-hint")
            : t("vogen.now.order-for-hint")}
      </p>
      <ActingFor />
      {(missile || mayTopple) && (
        <div className="row">
          <span className="faint">{t("vogen.now.first")}</span>
          {missile && (
            <PlainButton aria-pressed={missile.aiming} onClick={() => missile.aim(!missile.aiming)}>
              {t("vogen.aim")}
            </PlainButton>
          )}
          {mayTopple && (
            <Button question={t("vogen.topple-sure")} onClick={() => send(topple)}>
              {t("vogen.topple")}
            </Button>
          )}
        </div>
      )}
      {view.missilesFired.includes(player) && <MissileOutcome player={player} />}
    </section>
  );
}

/** The roll would otherwise show only in the log. */
function MissileOutcome({ player }: { player: PlayerId }): ReactElement | undefined {
  const { guide, narrator, view } = useVogen();
  const { data: log = [] } = useLog(2 * view.players.length);
  const facts = log.flatMap((entry) => (entry.round === view.round ? (entry.facts as Fact[]) : []));
  const shot = facts.find((fact) => fact.type === "missile-fired" && fact.player === player);
  if (shot?.type !== "missile-fired") return undefined;
  return (
    <p>
      <Die face={shot.face} /> {guide.tell(shot).map(narrator.say)}
    </p>
  );
}
