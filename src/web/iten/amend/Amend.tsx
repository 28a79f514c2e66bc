import type { ReactElement } from "react";
import { check } from "../../../rules/iten/check.ts";
import type { Point } from "../../../rules/iten/geometry/measure.ts";
import type { Iten } from "../../../rules/iten/guide.ts";
import { figureOf, friendsOf } from "../../../rules/iten/skirmish.ts";
import { AmendDialog } from "../../game/amend/AmendDialog.tsx";
import type { Forms, Scene } from "../../game/amend/forms.ts";
import type { Questions } from "../../game/amend/questions.ts";
import type { AmendProps } from "../../product.ts";
import { planOf } from "../board/plan.ts";
import { PathField } from "./PathField.tsx";

export default function Amend(props: AmendProps): ReactElement {
  return <AmendDialog {...props} forms={forms} />;
}

export function forms({ view, speaker: { t }, legal, among, options }: Scene<Iten>): Forms<Iten> {
  const askMover = (ask: Questions, phase: string) =>
    among(ask, view.phase === phase ? legal("stay") : [], "figure").figure;

  function askPath(ask: Questions, figure: string, cautious: boolean): readonly Point[] {
    const { path: played = [], waypoints } = ask.answers as { path?: Point[]; waypoints?: Point[] };
    const plan = planOf(view, { figure, cautious, running: true, waypoints: waypoints ?? played }, true);
    // Until it is redrawn, the path stays exactly as it was played.
    const path = waypoints ? plan.path : played;
    ask.own("path", path.length > 0, (answer) => (
      <PathField plan={plan} onDraw={(waypoints) => answer({ waypoints })} />
    ));
    return path;
  }

  return {
    move(ask) {
      const figure = askMover(ask, "movement");
      const cautious = view.options.cautiousMove && ask.tick("cautious", t("table.move.cautious"));
      return { type: "move", figure, path: askPath(ask, figure, cautious), cautious: cautious || undefined };
    },
    run(ask) {
      const figure = askMover(ask, "shooting");
      return { type: "run", figure, path: askPath(ask, figure, false) };
    },
    shoot(ask) {
      const shot = among(ask, legal("shoot"), "figure", "target");
      const friends = friendsOf(view, figureOf(view, shot.figure)).map(({ id }) => id);
      const able = friends.filter((id) => !check(view, { ...shot, support: [id] }));
      return { ...shot, support: ask.some("support", t("amend.field.support"), options("figure", able)) };
    },
  };
}
