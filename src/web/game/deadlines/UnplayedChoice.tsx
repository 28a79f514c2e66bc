import type { ReactElement } from "react";
import { UNPLAYED, type Unplayed } from "../../../engine/campaign.ts";
import { builtPhrase } from "../../../engine/phrase.ts";
import { useSpeaker } from "../../app/language.tsx";
import { Choices } from "../../parts/Choices.tsx";
import { useGame } from "../context.ts";

export function UnplayedChoice({
  value,
  onChange,
}: {
  value: Unplayed;
  onChange: (value: Unplayed) => void;
}): ReactElement {
  const { t } = useSpeaker();
  const options = UNPLAYED.map(useWording());
  return <Choices legend={t("unplayed.legend")} value={value} onChange={onChange} options={options} />;
}

/** The organiser's choice, for those who play under it. */
export function UnplayedRule({ value }: { value: Unplayed }): ReactElement {
  const { t } = useSpeaker();
  const { label, hint } = useWording()(value);
  return (
    <p>
      {t("unplayed.legend")}: <strong>{label}.</strong> {hint}
    </p>
  );
}

function useWording(): (value: Unplayed) => { value: Unplayed; label: string; hint: string } {
  const { t, say } = useSpeaker();
  const { guide } = useGame();
  return (value) => ({
    value,
    label: t(`unplayed.${value}`),
    hint: value === "forfeit" ? t("unplayed.forfeit-hint") : say(builtPhrase(`${guide.id}.unplayed.${value}`)),
  });
}
