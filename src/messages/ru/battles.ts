import type { battles as english } from "../en/battles.ts";
import type { Translation } from "../speaker.ts";

export const battles: Translation<typeof english> = {
  "refusal.orders-closed": "Приказы этого раунда уже закрыты.",
  "refusal.battles-not-open": "Это можно сделать только в фазе битв.",
  "refusal.no-such-battle": "В этом раунде нет битвы «{id}».",
  "refusal.battle-decided": "У этой битвы уже есть результат.",
  "refusal.battles-undecided":
    "Без результата {count, plural, one {осталась # битва} few {остались # битвы} other {осталось # битв}}.",
  "refusal.not-a-side": "{player} не участвует в этой битве.",
  "refusal.list-locked": "Ростер игрока {player} уже сдан.",
  "refusal.winner-or-draw": "В результате указывают либо победителя, либо ничью.",

  "battles.fact.orders-closed": "Приём приказов закрыт досрочно.",
  "battles.fact.round-opened": "Начинается раунд {round}.",
  "battles.fact.won": "{battle}: {winner} побеждает игрока {loser}.",
  "battles.fact.list-locked": "{player} сдаёт ростер: {battle}.",
  "battles.fact.mission-drawn": "{battle}: миссия — «{mission}», расстановка — «{deployment}».",
  "battles.fact.unplayed":
    "{by, select, withdrawal {{battle}: битва не сыграна, победа засчитана игроку {player}, поражение — игроку {opponent}.} other {{battle}: битва не сыграна {by, select, finish {до завершения кампании} other {в срок}}. {settled, select, defender {Защитник удерживает позицию: победа засчитана игроку {player}, поражение — игроку {opponent}.} draw {Защитник удерживает позицию: игрокам {player} и {opponent} засчитана ничья.} forfeit {Отсутствующая сторона ({opponent}) проигрывает: победа засчитана игроку {player}.} auto {Её решает автобой.} other {По правилу клуба для несыгранных битв победа засчитана игроку {player}, поражение — игроку {opponent}.}}}}",
  "battles.not-played": "Не сыграна",

  "battles.task.lock-list": "Сдать ростер: {battle}, {attacker} — {defender}",
  "battles.task.lock-own-list": "Сдать ростер: {battle}",
  "battles.task.report": "Сыграть и сообщить результат: {battle}",

  "roll.mission": "Миссия",
  "roll.deployment": "Расстановка",
  "roll.auto-battle": "Автобой",
};
