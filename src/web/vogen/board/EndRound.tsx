import type { ReactElement } from "react";
import { endsCampaign } from "../../../rules/vogen/preview.ts";
import type { Vogen } from "../../../rules/vogen/guide.ts";
import { useSpeaker } from "../../app/language.tsx";
import { useSend } from "../../game/send.ts";
import { Button } from "../../parts/Button.tsx";
import { useVogen } from "../use-vogen.ts";

export function EndRound(): ReactElement {
  const { t } = useSpeaker();
  const { view, setup } = useVogen();
  const send = useSend<Vogen>();
  const { round, battles } = view;
  const { rounds } = setup.options;
  const ends = endsCampaign(view);
  const last = ends === "yes";
  return (
    <section className="card urgent">
      <h2>{t(battles.length === 0 ? "vogen.end.no-battles" : "vogen.end.ready")}</h2>
      <p>{t(round >= rounds ? "vogen.end.last-hint" : `vogen.end.${ends}`, { round, rounds })}</p>
      <div className="row">
        {!last && (
          <Button
            look="primary"
            question={ends === "maybe" ? t("vogen.end.maybe", { round }) : undefined}
            onClick={() => send({ type: "end-round" })}
          >
            {t("vogen.task.end-round", { round })}
          </Button>
        )}
        <Button
          look={last ? "primary" : "quiet"}
          question={t("vogen.end.final-sure")}
          onClick={() => send({ type: "end-round", ...(!last && { final: true }) })}
        >
          {t(last ? "vogen.end.final" : "vogen.end.early")}
        </Button>
      </div>
    </section>
  );
}
