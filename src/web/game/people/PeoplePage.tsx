import type { ReactElement } from "react";
import { useSpeaker } from "../../app/language.tsx";
import BotSeats from "../bots/BotSeats.tsx";
import { Away } from "../club/Away.tsx";
import { useGame } from "../context.ts";

export default function PeoplePage(): ReactElement {
  const { t } = useSpeaker();
  const { People } = useGame().pages;
  return (
    <div className="page">
      <h1>{t("club.people")}</h1>
      {People && <People />}
      <BotSeats />
      <Away />
    </div>
  );
}
