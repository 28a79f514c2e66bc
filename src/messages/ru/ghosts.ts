import type { ghosts as english } from "../en/ghosts.ts";
import type { Translation } from "../speaker.ts";

export const ghosts: Translation<typeof english> = {
  "ghosts.name": "Призраки прошлого",

  "ghosts.phase.orders": "Приказы",
  "ghosts.phase.battles": "Битвы",
  "ghosts.phase.conquest": "Завоевание",
  "ghosts.phase.over": "Кампания окончена",

  "ghosts.leads.hive": "улей",
  "ghosts.column.sectors": "Секторы",
  "ghosts.column.facilities": "Объекты",

  "ghosts.task.plan": "Спланировать марш",
  "ghosts.task.plan-again": "Спланировать марш заново: при экспорте игры план был ещё скрыт",
  "ghosts.task.roll-bastion": "Бросить кубики бастионов: {battle}, {attacker} — {defender}",
  "ghosts.task.grant-rule": "Дать отряду специальное правило: {battle}",
  "ghosts.task.answer-offer": "{battle}: контратаковать игрока {attacker} или отказаться",
  "ghosts.task.cede": "Выбрать сектор, который отойдёт игроку {attacker}",
  "ghosts.task.take": "Выбрать, какой сектор забрать у игрока {defender}",
  "ghosts.task.close-battles": "Закрыть битвы и начать собрание",
  "ghosts.task.conquer": "Попытаться завоевать сектор или спасовать",
  "ghosts.task.end-round": "Завершить раунд {round}",

  "ghosts.refusal.not-own-sector": "{territory} не принадлежит игроку {player}.",
  "ghosts.refusal.too-far": "На шаги и резерв нужно очков движения: {spent}, а есть только {most}.",
  "ghosts.refusal.step-repeated": "Этот сектор уже есть в маршруте: {territory}.",
  "ghosts.refusal.no-way":
    "Шаг {from} → {territory} невозможен: идите в соседний сектор или летите из своего космопорта.",
  "ghosts.refusal.hive-owner-attacks": "Владелец города-улья не может планировать атаки.",
  "ghosts.refusal.assault-barred":
    "Город-улей только что потерян, поэтому {player} не может штурмовать его в этом раунде.",
  "ghosts.refusal.assault-spent": "Единственный штурм игрока {player} против этого владельца улья уже потрачен.",
  "ghosts.refusal.not-reached":
    "{territory}: войско игрока {player} ещё не дошло сюда. Эту битву можно сыграть только досрочно.",
  "ghosts.refusal.step-lapsed": "Этот шаг отменён, а с ним и битва.",
  "ghosts.refusal.moral-draw": "У моральной победы есть победитель, это не ничья.",
  "ghosts.refusal.no-bastion-dice": "У игрока {player} нет кубиков бастионов в этой битве.",
  "ghosts.refusal.bastion-rolled": "Кубики бастионов игрока {player} уже брошены.",
  "ghosts.refusal.no-rule-earned": "У игрока {player} нет нераспределённых специальных правил в этой битве.",
  "ghosts.refusal.no-such-rule": "Специального правила «{id}» не существует.",
  "ghosts.refusal.unit-named": "У этого отряда уже есть специальное правило на эту битву.",
  "ghosts.refusal.rule-named": "Правило «{rule}» в этой битве уже дано другому отряду.",
  "ghosts.refusal.no-offer": "У игрока {player} нет права на контратаку после этой битвы.",
  "ghosts.refusal.nothing-owed": "За эту битву не нужно отдавать сектор.",
  "ghosts.refusal.not-the-chooser": "Сектор выбирает {player}.",
  "ghosts.refusal.offer-open": "{player} ещё решает, контратаковать ли.",
  "ghosts.refusal.sector-owed": "Сектор игрока {player} ещё не передан.",
  "ghosts.refusal.meeting-not-open": "Это можно сделать только на собрании в конце раунда.",
  "ghosts.refusal.conquests-over": "Завоевания этого раунда окончены.",
  "ghosts.refusal.not-won": "{player} не победитель этой битвы.",
  "ghosts.refusal.ceded-instead": "Выигранная контратака даёт уступленный сектор, а не попытку завоевания.",
  "ghosts.refusal.defender-conquers-not": "В этой кампании защитник не получает попытки завоевания.",
  "ghosts.refusal.attempt-made": "Попытка за эту битву уже использована.",
  "ghosts.refusal.already-gained": "{territory} в этом раунде уже отходит игроку {player}.",
  "ghosts.refusal.not-the-attacked": "Завоевать можно только атакованный сектор: {territory}.",
  "ghosts.refusal.hive-needs-assault": "Город-улей можно взять только выигранным штурмом.",

  "ghosts.line.army": "Ударная группа",
  "ghosts.line.underdog":
    "Отставание: {mine, plural, one {# сектор} few {# сектора} other {# секторов}} против {theirs}",
  "ghosts.line.manufactorums": "Мануфакторумы, уровень {tier}",
  "ghosts.line.power-stations": "Энергостанции, уровень {tier}",
  "ghosts.line.bastions": "Командные бастионы, уровень {tier}",
  "ghosts.line.army-size": "Размер армии: {points, number}",
  "ghosts.line.dice": "Кубики: {first} и {second}",
  "ghosts.line.moral": "Моральная победа или автобой",
  "ghosts.line.cover": "{feature}",
  "ghosts.line.earlier-attempts":
    "{earlier, plural, one {# предыдущая попытка} few {# предыдущие попытки} other {# предыдущих попыток}}",

  "ghosts.step.moved": "{player} {flight, select, true {летит} other {идёт}} в сектор {territory}.",
  "ghosts.step.claimed":
    "{player} {flight, select, true {летит} other {идёт}} в сектор {territory} и заявляет права на него.",
  "ghosts.step.won": "{player} входит в сектор {territory}.",
  "ghosts.step.repelled": "Войско игрока {player} остаётся в секторе {at}.",
  "ghosts.step.lapsed": "Шаг игрока {player} в сектор {territory} отменяется.",

  "ghosts.standing.held": "{battle}: результат отложен до прихода войска.",
  "ghosts.standing.applied": "{battle}: этот результат досрочной битвы вступает в силу.",
  "ghosts.standing.friendly": "{battle}: игра считается товарищеской.",

  "ghosts.fact.planned": "{player} планирует марш: {route}{reserve, plural, =0 {} other {, в резерве #}}.",
  "ghosts.fact.stays": "{player} остаётся на месте{reserve, plural, =0 {} other {, в резерве #}}.",
  "ghosts.fact.plan-sealed": "{player} сдаёт скрытый план.",
  "ghosts.fact.missed": "{player} остаётся без плана: ни шагов, ни резерва.",
  "ghosts.fact.lost": "Скрытый план игрока {player} не попал в импорт и не составлен заново: ни шагов, ни резерва.",
  "ghosts.fact.marches-begun": "Войска выступают. Запланировано битв: {count}.",
  "ghosts.fact.briefing":
    "{battle}: {attacker} атакует (очков: {attack, number}), {defender} защищается (очков: {defence, number}).",
  "ghosts.fact.attack": "{attacker} атакует игрока {defender} в секторе {territory}.",
  "ghosts.fact.assault": "{attacker} штурмует город-улей, который держит {defender}.",
  "ghosts.fact.bastion-rolled":
    "{battle}: {player} бросает за бастионы {faces} и {earned, plural, =0 {не получает специальных правил} one {получает # специальное правило} few {получает # специальных правила} other {получает # специальных правил}}.",
  "ghosts.fact.rule-granted": "{battle}: {player} даёт отряду «{unit}» правило «{rule}».",
  "ghosts.fact.moral-victory": "{battle}: {winner} одерживает моральную победу над игроком {loser}.",
  "ghosts.fact.draw": "{battle}: {attacker} и {defender} играют вничью.",
  "ghosts.fact.auto-battle": "{battle}: {winner} побеждает игрока {loser} в автобое со счётом {high}:{low}.",
  "ghosts.fact.offer-made": "{battle}: {player} может контратаковать.",
  "ghosts.fact.offer-declined": "{battle}: {player} отказывается от контратаки.",
  "ghosts.fact.offer-ended": "{battle}: у игрока {player} не осталось резерва для контратаки.",
  "ghosts.fact.counter-attacked": "{attacker} контратакует игрока {defender}; в резерве остаётся {reserve}.",
  "ghosts.fact.force-routed": "{loser} отступает, теряет остаток марша и резерв и отдаёт сектор игроку {winner}.",
  "ghosts.fact.sector-ceded": "{loser} уступает сектор {territory} игроку {winner}.",
  "ghosts.fact.meeting-opened":
    "Начинается собрание в конце раунда, {absent, plural, =0 {все на месте} other {отсутствуют: #}}.",
  "ghosts.fact.absent": "{player} отсутствует и ничего не завоёвывает.",
  "ghosts.fact.tie":
    "{player} бросает за очерёдность {face}{tier, plural, =0 {} other {, плюс # за энергостанции, итого {total}}}.",
  "ghosts.fact.order": "Очерёдность завоеваний: {order}.",
  "ghosts.fact.conquest-made":
    "{player} завоёвывает сектор {territory} у игрока {loser}: {roll} = {total}, нужно {need}.",
  "ghosts.fact.conquest-failed":
    "Игроку {player} не удаётся завоевать сектор {territory} у игрока {loser}: {roll} = {total}, нужно {need}.",
  "ghosts.fact.passed": "{player} отказывается от оставшихся попыток.",
  "ghosts.fact.sector-taken": "{territory} переходит от игрока {loser} к игроку {player}.",
  "ghosts.fact.claim-stands": "{territory} достаётся игроку {player}.",
  "ghosts.fact.claim-fails": "Заявка игрока {player} на сектор {territory} опоздала.",
  "ghosts.fact.player-out": "{player} остаётся без секторов и выбывает.",
  "ghosts.fact.hive-held":
    "{player} {rounds, plural, =0 {берёт город-улей} one {держит город-улей # раунд} few {держит город-улей # раунда} other {держит город-улей # раундов}}.",
  "ghosts.fact.campaign-over": "Кампания окончена: побеждает {player}.",
  "ghosts.fact.auto-throws":
    "С бонусами: первые два кубика — {attacker}, итог {attack}; последние два — {defender}, итог {defence}.",

  "ghosts.claim.win":
    "{counter, select, true {Контратака} other {Битва}} на шаге {step} марша игрока {player}: {moral, select, true {моральная победа} other {победа}} игрока {winner}.",
  "ghosts.claim.draw":
    "{counter, select, true {Контратака} other {Битва}} на шаге {step} марша игрока {player}: ничья.",
  "ghosts.claim.auto-battle":
    "{counter, select, true {Контратака} other {Битва}} на шаге {step} марша игрока {player}: решить автобоем.",

  "problem.one-hive": "ровно один сектор должен быть hive-city, а на этой карте их {found}",
  "problem.start-in-hive": "начинать в городе-улье нельзя",

  "roll.bastion": "Командные бастионы",
  "roll.conquest-order": "Очерёдность завоеваний",
  "roll.conquest": "Завоевание",
};
