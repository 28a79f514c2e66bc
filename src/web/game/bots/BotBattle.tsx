import type { ReactElement } from "react";
import { botOf, isRolled, takesDice } from "../../../club/bots-seated.ts";
import { useSpeaker } from "../../app/language.tsx";
import { useMatches } from "../club/use-matches.ts";
import { useGame } from "../context.ts";
import { useSend } from "../send.ts";
import { Button } from "../../parts/Button.tsx";

/** How a battle against a bot gets played, with the way out for when nobody is there to play it. */
export function BotBattle({
  match: id,
  look = "stack",
}: {
  match: string;
  look?: "card" | "stack";
}): ReactElement | undefined {
  const { t } = useSpeaker();
  const { guide, view, club, position, narrator, me, isOrganiser, mayActFor } = useGame();
  const send = useSend();
  const { round } = position;
  const played = useMatches().find((each) => each.id === id);
  const match = guide.campaign?.matches(view).find((each) => each.id === id);
  const place = match?.fighters.findIndex(({ player }) => botOf(club, player, round)) ?? -1;
  const bots = match?.fighters[place];
  const others = match?.fighters.filter((each) => each !== bots) ?? [];
  const theirs = others.find(({ player }) => player === me) ?? others[0];
  const bot = bots && botOf(club, bots.player, round);
  if (!match || match.decided || !bots || !bot || !theirs) return undefined;

  const values = { name: narrator.player(bots.player), points: bots.points };
  const volunteer = played?.fighters[place]?.player ?? bots.player;
  const roll = guide.campaign?.roll(match);
  const confirmer = volunteer === bots.player && bot.round === undefined ? undefined : narrator.player(volunteer);
  const confirmed = confirmer ? t("bots.battle.confirmer", { name: confirmer }) : t("bots.battle.accepts");
  // With more players, the answer is not this bot's alone.
  const isDuel = others.length === 1;
  const rollsAtOnce = isOrganiser || takesDice(bot);
  return (
    <div className={`${look} screen-only`}>
      <p>
        {isRolled(match, club, round)
          ? `${t("bots.ready", values)} ${t("bots.battles.rolled")}`
          : volunteer === bots.player
            ? t("bots.battle.opponent", values)
            : t("bots.battle.volunteer", { ...values, volunteer: narrator.player(volunteer) })}{" "}
        {bot.byPlayer && takesDice(bot) && `${t("bots.battle.offers-dice", values)} `}
        {isDuel && theirs.player === me && !theirs.locked && `${t("bots.battle.how")} ${confirmed}`}
      </p>
      {roll &&
        (isDuel || isOrganiser) &&
        mayActFor(theirs.player) &&
        !club.proposals.some(({ subjects }) => subjects.includes(id)) && (
          <div className="row">
            <Button
              question={
                rollsAtOnce ? t("bots.battle.roll-sure") : t("bots.battle.offer-sure", { name: confirmer ?? "" })
              }
              onClick={() => send(roll)}
            >
              {t(rollsAtOnce ? "bots.battle.roll" : "bots.battle.offer")}
            </Button>
          </div>
        )}
    </div>
  );
}
