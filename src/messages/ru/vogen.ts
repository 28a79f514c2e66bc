import type { vogen as english } from "../en/vogen.ts";
import type { Translation } from "../speaker.ts";

export const vogen: Translation<typeof english> = {
  "vogen.name": "Воген",

  "vogen.phase.orders": "Приказы",
  "vogen.phase.battles": "Битвы",
  "vogen.phase.over": "Кампания окончена",

  "vogen.column.teamVp": "ПО команды",
  "vogen.column.vp": "ПО",
  "vogen.column.squares": "Клетки",

  "vogen.task.order": "Отдать приказ",
  "vogen.task.end-round": "Завершить раунд {round}",

  "vogen.refusal.already-ordered": "Приказ игрока {player} в этом раунде уже отдан.",
  "vogen.refusal.own-pin": "{territory}: здесь уже стоит ваша булавка.",
  "vogen.refusal.team-mate-pin": "{territory}: здесь булавка вашего союзника ({player}), а союзники не делят клетку.",
  "vogen.refusal.square-full": "{territory}: здесь уже две булавки.",
  "vogen.refusal.out-of-reach": "{territory}: не дотянуться, клетка не граничит ни с одной из ваших.",
  "vogen.refusal.needs-vp": "{territory}: чтобы войти, нужно {need} собственных ПО, а у вас {have}.",
  "vogen.refusal.no-pin": "{territory}: здесь нет вашей булавки.",
  "vogen.refusal.contested": "{territory}: нельзя укреплять клетку, за которую идёт бой.",
  "vogen.refusal.open-ground": "{territory}: открытую местность укреплять нельзя.",
  "vogen.refusal.fully-fortified": "{territory}: здесь уже предельное число укреплений ({most}).",
  "vogen.refusal.nothing-to-hit": "{territory}: здесь нет укреплений для ракеты.",
  "vogen.refusal.missile-spent": "Ракета этого раунда уже выпущена.",
  "vogen.refusal.must-hold": "Для этого нужно удерживать локацию «{location}».",
  "vogen.refusal.no-such-power": "На этой карте нет локации с такой способностью.",
  "vogen.refusal.statue-fallen": "Статуя уже повержена.",
  "vogen.refusal.statue-revered": "Фракция игрока {player} не станет валить статую.",
  "vogen.refusal.draw-needs-points": "Ничью решают победные очки партии: укажите число не меньше 0 для обеих сторон.",
  "vogen.refusal.merge-into-itself": "Битву нельзя объединить с ней самой.",
  "vogen.refusal.merge-other-players": "Объединить можно только битвы одних и тех же двух игроков.",
  "vogen.refusal.merge-after-lock": "Битвы нельзя объединить, если в одной из них уже сдан ростер.",

  "vogen.line.squares-held":
    "Армия за {squares, plural, one {# удерживаемую клетку} few {# удерживаемые клетки} other {# удерживаемых клеток}}",
  "vogen.line.fortifications": "{forts, plural, one {# укрепление} few {# укрепления} other {# укреплений}}",
  "vogen.line.breach": "Отменено укреплений: {forts} (у атакующего «{location}»)",
  "vogen.line.location": "{territory}",
  "vogen.line.set": "Полный набор: {set}",

  "vogen.fact.pin-placed": "{player} ставит булавку: {territory}.",
  "vogen.fact.attacked": "{player} атакует игрока {defender}: {territory}.",
  "vogen.fact.fortified": "{player} строит укрепление: {territory}.",
  "vogen.fact.passed": "{player} пасует.",
  "vogen.fact.missed": "{player} остаётся без приказа и пасует.",
  "vogen.fact.missile-fired":
    "{player} выпускает ракету, цель — {territory}. Выпало {face}: {destroyed, select, nothing {промах} built {разрушено построенное укрепление} other {разрушено базовое укрепление}}.",
  "vogen.fact.statue-toppled": "{player} валит статую. Это скажется на битвах следующего раунда.",
  "vogen.fact.no-battles": "В этом раунде битв нет.",
  "vogen.fact.battle-opened":
    "Битва, {battle}: {attacker} атакует ({attack, number} очк.), {defender} обороняется ({defence, number} очк.).",
  "vogen.fact.battles-merged": "Битва «{battle}» присоединена к битве «{into}».",
  "vogen.fact.draw-won":
    "{battle}: ничья. По победным очкам {winner} обходит игрока {loser}, {high, number} : {low, number}.",
  "vogen.fact.draw-level": "{battle}: ничья при равных очках ({high, number}), поэтому побеждает защитник — {winner}.",
  "vogen.fact.pin-removed":
    "{territory}: {player} теряет булавку{razed, plural, =0 {} one { и # построенное укрепление} few { и # построенных укрепления} other { и # построенных укреплений}}.",
  "vogen.fact.collapse":
    "Потеряна клетка «{territory}»: {player} лишается ещё {pins, plural, one {# булавки} other {# булавок}}, если они есть.",
  "vogen.fact.player-out": "{player} остаётся без булавок и выбывает.",
  "vogen.fact.campaign-over": "Кампания окончена.",
  "vogen.fact.wins": "{player} побеждает.",
  "vogen.fact.rolled-off":
    "{battle}: битву решают кубики. {winner} побеждает игрока {loser}, {high} : {low}, с учётом бонуса за более крупную армию, если он есть.",

  "vogen.claim.win": "{battle}: побеждает {winner}.",
  "vogen.claim.draw":
    "{battle}: ничья. Победные очки: {player} — {first, number}, {opponent} — {second, number}, поэтому побеждает {level, select, true {защитник} other {{winner}}}.",
  "vogen.claim.merge": "Сыграть одну битву («{into}»), победитель которой получит и клетку «{battle}».",
  "vogen.claim.draw-listed": "Ничья: {battle}. Победные очки: {scores}.",
  "vogen.claim.roll-off": "Решить битву кубиками: {battle}.",

  "roll.missile": "Ракета",
  "roll.collapse": "Крах (D3)",
};
