import type { campaignPages as english } from "../en/campaign-pages.ts";
import type { Translation } from "../speaker.ts";

export const campaignPages: Translation<typeof english> = {
  "front.set-up": "Создать кампанию",
  "tab.battles": "Битвы",

  "club.rules-hint": "Как идёт эта кампания, включая домашние правила.",
  "now.waiting": "Ждём: {names}",
  "now.out": "Вы выбыли из кампании",
  "waiting.organiser": "организатор",
  "waiting.more": "ещё {more, number}",

  "battle.all": "Битвы этого раунда",
  "battle.none":
    "{phase, select, orders {Битвы начнутся, когда будут отданы приказы.} over {Кампания окончена. Её битвы — в журнале.} other {В этом раунде битв нет.}}",
  "battle.title": "Битва: {place}",
  "battle.briefing": "Открыть брифинг",
  "battle.attacks": "атакует",
  "battle.defends": "обороняется",
  "battle.points": "{points, plural, one {# очко} few {# очка} other {# очков}}",
  "battle.locked": "Ростер сдан.",
  "battle.not-locked": "Ростер ещё не сдан.",
  "battle.lock-mine": "Сдать ростер",
  "battle.lock-theirs": "Сдать ростер: {player}",
  "battle.lock-sure":
    "Это значит, что ростер игрока {player} (не больше {points, number} очк.) составлен и уже не изменится.",
  "battle.mission-is": "Миссия: {name}",
  "battle.deployment-is": "Расстановка: {name}",
  "battle.mission-sealed": "Скрыта. Её определит бросок, когда оба ростера будут сданы.",
  "battle.mission-never": "Не определялась: результат внесён раньше, чем сданы оба ростера.",
  "battle.result": "Результат",
  "battle.another-result": "Указать другой результат",
  "battle.who-won": "Кто победил?",
  "battle.i-won": "Победа за мной",
  "battle.send-result": "Отправить сопернику на подтверждение",
  "battle.enter-result": "Внести результат",

  "battle.stage.lists": "Составляют ростеры",
  "battle.stage.ready": "Можно играть",
  "battle.stage.won": "Победа: {winner}",
  "battle.stage.drawn": "Ничья",

  "battle.now.bring": "Составьте ростер на {points, plural, one {# очко} few {# очка} other {# очков}}",
  "battle.now.fight": "Берите {points, plural, one {# очко} few {# очка} other {# очков}} — и в бой",
  "battle.now.against":
    "{battle}: {role, select, attacker {вы атакуете} other {вы обороняетесь}}, соперник — {opponent}.",
  "battle.now.mission": "Миссия — «{mission}», расстановка — «{deployment}».",
  "battle.now.more": "У вас ещё {more, plural, one {# битва} few {# битвы} other {# битв}}",

  "rules.round-end": "Конец раунда",
  "rules.missions": "Ростеры, миссии и результаты",
  "rules.missions-text":
    "Ростер составляют, зная соперника, но не миссию. Когда оба ростера сданы, один кубик определяет миссию, другой — расстановку.",
  "rules.die": "Кубик",
  "rules.results":
    "Результат сообщает любой из двоих, даже если ростеры не сданы, а второй подтверждает. Споры решает организатор.",
  "rules.factions": "Фракции",
  "rules.imperial": "Имперцы: {factions}.",
  "rules.not-imperial": "Не имперцы: {factions}.",

  "wizard.title": "Название кампании (необязательно)",
  "wizard.players-hint": "Укажите имя и фракцию каждого игрока. Пустые строки пропускаются.",
  "wizard.faction": "Фракция…",
  "wizard.no-team": "Без команды",
  "wizard.in-teams": "Играть командами",
  "wizard.add": "Добавить игрока",
  "wizard.full": "Предел игроков — {most}",
  "wizard.remove": "Убрать игрока {number}",
  "wizard.no-name": "У игрока {number} нет имени.",
  "wizard.same-name": "Двух игроков зовут {name}. Добавьте одному инициал.",
  "wizard.no-faction": "У игрока {name} не выбрана фракция.",
  "wizard.too-few": "В кампании должно быть не меньше двух игроков.",
  "wizard.one-team": "Все в одной команде, а нужно не меньше двух.",
  "wizard.starts": "Старты и очерёдность",
  "wizard.starts-hint": "Определено жребием. Всё можно изменить вручную.",
  "wizard.draw-again": "Новый жребий",
  "wizard.start-of": "Где начинает {name}",
  "wizard.move-up": "Поднять выше: {name}",
  "wizard.move-down": "Опустить ниже: {name}",
  "wizard.start": "Начать кампанию",

  "wizard.field.name": "Игрок {number}: имя",
  "wizard.field.faction": "Игрок {number}: фракция",
  "wizard.field.colour": "Игрок {number}: цвет",
  "wizard.field.team": "Игрок {number}: команда",

  "orders.pass": "Пас",
  "orders.close": "Закрыть приказы сейчас",
};
