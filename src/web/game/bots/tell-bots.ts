import type { BotFact, BotTerms } from "../../../club/bot-seats.ts";
import type { Actor } from "../../../engine/log.ts";
import type { Speaker } from "../../../messages/speaker.ts";
import type { LiveGame } from "../context.ts";

export function tellBots(
  { player, round, bot }: BotFact,
  { t }: Pick<Speaker, "t">,
  game: LiveGame,
  actor?: Actor,
): string {
  const name = game.narrator.player(player);
  if (!bot) return t("bots.log.left", { name });
  const { kind } = bot;
  const seated =
    round === undefined ? t("bots.log.seated", { name, kind }) : t("bots.log.stands-in", { name, kind, round });
  return game.guide.campaign
    ? `${seated} ${tellBattles({ ...bot, byPlayer: actor?.role === "player" }, t, game)}`
    : seated;
}

export function tellBattles(
  { battles, volunteer, byPlayer }: BotTerms & { byPlayer?: boolean },
  t: Speaker["t"],
  { narrator }: LiveGame,
): string {
  if (battles === "rolled") return t(byPlayer ? "bots.battles.offered" : "bots.battles.rolled");
  return volunteer === undefined
    ? t("bots.battles.played")
    : t("bots.battles.by", { name: narrator.player(volunteer) });
}
