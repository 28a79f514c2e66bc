import type { ReactElement } from "react";
import { Link } from "wouter";
import { own } from "../../../engine/known.ts";
import { phrase, type Phrase } from "../../../engine/phrase.ts";
import type { PlayerId } from "../../../engine/seat.ts";
import { playersOf, sideOf } from "../../../rules/campaign/battle.ts";
import { SQUARE_CHECKS } from "../../../rules/vogen/candidates.ts";
import { indexOf } from "../../../rules/vogen/city.ts";
import type { Vogen } from "../../../rules/vogen/guide.ts";
import { previewPin } from "../../../rules/vogen/preview.ts";
import { hasPin, squareAt } from "../../../rules/vogen/state.ts";
import { useSpeaker } from "../../app/language.tsx";
import { briefingPath } from "../../campaign/campaign.ts";
import { Sheet } from "../../game/BoardLayout.tsx";
import { QueueButton } from "../../game/deadlines/Queue.tsx";
import { Player } from "../../game/Player.tsx";
import { useSend } from "../../game/send.ts";
import { Button } from "../../parts/Button.tsx";
import { squareStatus, vpRange } from "../looks.ts";
import { powersOf } from "../powers.ts";
import { useVogen } from "../use-vogen.ts";

interface Props {
  readonly territory: string;
  readonly aiming: boolean;
  readonly onClose: () => void;
}

/** The selected square: what it is, what an order there would mean, or why there can be none. */
export function SquareSheet({ territory, aiming, onClose }: Props): ReactElement {
  const speaker = useSpeaker();
  const { t } = speaker;
  const { view, seat, me, narrator } = useVogen();
  const index = indexOf(view.city, territory);
  const landmark = view.city.landmarks.find((each) => each.index === index);
  const kind = landmark ? t("vogen.square.vp", { vp: vpRange(landmark.location) }) : t("vogen.square.unnamed");
  const powers = landmark ? powersOf(landmark.id, landmark.location, view.city.pack, speaker) : [];
  const { holder, battleHere = [] } = landmark?.location ?? {};
  const effects = [...(holder?.effects ?? []), ...battleHere.map(({ effect }) => effect)];
  const battle = view.battles.find(({ territories }) => territories.includes(territory));
  return (
    <Sheet title={narrator.label("territory", territory)} onClose={onClose}>
      <p className="faint">{[kind, ...squareStatus(view, index, speaker)].join(" · ")}</p>
      {seat !== undefined && (view.phase === "orders" || (seat === me && view.phase === "battles" && !battle)) && (
        <Order player={seat} territory={territory} aiming={aiming} onClose={onClose} />
      )}
      {battle && (
        <Link href={briefingPath(battle.id)} className="button">
          {t("battle.briefing")}
        </Link>
      )}
      {powers.length > 0 && (
        <ul className="faint">
          {powers.map((power, row) => (
            <li key={row}>{power}</li>
          ))}
        </ul>
      )}
      {effects.map((effect) => (
        <details key={effect} className="faint">
          <summary>{narrator.label("effect", effect)}</summary>
          {speaker.text(own(view.city.pack.effects, effect)?.text ?? "")}
        </details>
      ))}
    </Sheet>
  );
}

function Order({ player, territory, aiming, onClose }: Props & { player: PlayerId }): ReactElement {
  const { view, guide, narrator, me } = useVogen();
  const send = useSend<Vogen>();
  const { pack } = view.city;
  const index = indexOf(view.city, territory);
  const type = aiming ? "missile" : hasPin(squareAt(view, index), player) ? "fortify" : "place";
  const action = { type, player, territory } as const;

  // What is wrong with the square matters more than whose turn it is, since a player plans while waiting.
  const wrongSquare = SQUARE_CHECKS[type](view, player, index);
  if (wrongSquare) return <p className="bad">{narrator.refusal(wrongSquare)}</p>;
  const notNow = guide.check(view, action);
  const attack = type === "place" && squareAt(view, index).pins.length > 0;
  const label: Phrase = phrase(`vogen.do.${attack ? "attack" : type}`, { player, own: player === me ? "yes" : "no" });

  function sent() {
    onClose();
    // A missile's roll is shown at the top of the page, and the turn goes on from there.
    if (aiming) scrollTo(0, 0);
  }

  return (
    <>
      {type === "place" && <PinPreview player={player} index={index} />}
      {type === "fortify" && (
        <p>{narrator.say(phrase("vogen.preview.fortify", { points: pack.fortifications.points }))}</p>
      )}
      {type === "missile" && <p>{narrator.say(phrase("vogen.preview.missile", pack.missile))}</p>}
      {notNow ? (
        <>
          <p className="faint">{narrator.refusal(notNow)}</p>
          {view.city.options.turnOrder !== "arrival" && <QueueButton order={action} done={onClose} />}
        </>
      ) : (
        <Button look="primary" onClick={() => send(action, sent)}>
          {narrator.say(label)}
        </Button>
      )}
    </>
  );
}

function PinPreview({ player, index }: { player: PlayerId; index: number }): ReactElement {
  const { t } = useSpeaker();
  const { view, narrator } = useVogen();
  const { vp, total, battle, way } = previewPin(view, player, index);
  return (
    <>
      <p>
        <strong>
          {battle
            ? narrator.say(phrase("vogen.preview.battle", { vp, total, opponent: battle.defender }))
            : t("vogen.preview.take", { vp, total })}
        </strong>{" "}
        {way && narrator.say(phrase("vogen.preview.way", { location: way.id }))}
      </p>
      {battle &&
        playersOf(battle).map((side) => {
          const { points, lines, effects } = sideOf(battle, side);
          const extras = [
            ...lines.slice(1).map(narrator.say),
            ...effects.map((effect) => narrator.label("effect", effect)),
          ];
          return (
            <div key={side} className="heading-row">
              <span>
                <Player id={side} /> <span className="faint">{extras.join(" · ")}</span>
              </span>
              <strong className="figure">{t("battle.points", { points })}</strong>
            </div>
          );
        })}
      {battle && <p className="faint">{t("vogen.preview.may-change")}</p>}
    </>
  );
}
