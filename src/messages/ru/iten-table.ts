import type { itenTable as english } from "../en/iten-table.ts";
import type { Translation } from "../speaker.ts";

export const itenTable: Translation<typeof english> = {
  "iten.set-up": "Играть за виртуальным столом",
  "iten.pitch":
    "Стычка небольших отрядов по домашним правилам клуба. Узнавайте точные шансы за настоящим столом или играйте на виртуальном.",

  "table.name": "Стол",
  "table.last-roll": "Последний бросок",
  "table.keys":
    "С клавиатуры: выберите бойца клавишами Tab и Enter. Стрелки прокладывают путь по полдюйма, а с Shift — по одной десятой.",

  "table.marker.hidden": "прячется",
  "table.marker.suppressing": "подавление",
  "table.marker.moved": "после движения",
  "table.marker.ran": "после бега",
  "table.marker.acted": "действие потрачено",
  "table.marker.engaged": "в схватке",
  "table.marker.out": "вне игры",

  "table.nudge.left": "На полдюйма влево",
  "table.nudge.right": "На полдюйма вправо",
  "table.nudge.up": "На полдюйма вверх",
  "table.nudge.down": "На полдюйма вниз",

  "table.terrain.blocks": "закрывает обзор и путь",
  "table.terrain.cover": "укрытие +{cover}",
  "table.terrain.slows": "движение −{slows, number}″",
  "table.terrain.open": "ни на что не влияет",

  "table.key.title": "Обозначения",
  "table.key.clear": "чистый обзор",
  "table.key.obscured": "обзор через укрытие",
  "table.key.fire": "под огнём на подавление",
  "table.key.unseen": "вне видимости",

  "table.now.turn": "Ход {round} из {turns}",
  "table.now.one-screen":
    "На этом экране играют обе стороны, и он подсказывает, чья очередь. Хотите играть каждый со своего телефона?",
  "table.now.waiting": "Ходит {player}",
  "table.now.first": "Ходить первым",
  "table.now.second": "Ходить вторым",
  "table.now.drag": "Ведите бойца в кольце (ещё {count}).",
  "table.now.tap": "Выберите бойца в кольце (ещё {count}).",
  "table.now.done": "Конец фазы",
  "table.now.done-sure":
    "{count, plural, one {# боец пропустит} few {# бойца пропустят} many {# бойцов пропустят} other {# бойца пропустят}} эту фазу.",

  "table.now.they.choose": "Идёт выбор очерёдности.",
  "table.now.they.movement": "Идёт движение. Нажмите на бойца, чтобы узнать, что он видит.",
  "table.now.they.shooting": "Идёт стрельба. Нажмите на бойца, чтобы узнать, что он видит.",
  "table.now.they.melee": "Идёт рукопашная.",
  "table.now.they.interrupt": "Движение прервано: {figure} может попасть под огонь на оранжевом участке.",

  "table.do.move": "Идти",
  "table.do.assault": "В атаку",
  "table.do.run": "Бежать",
  "table.do.hide": "Спрятаться",
  "table.do.suppress": "Готовить подавление",
  "table.do.stay": "Ничего не делать",
  "table.do.shoot": "Огонь",
  "table.do.torrent": "Шквал огня",
  "table.do.strike": "Ударить",
  "table.do.hold": "Не стрелять",
  "table.do.fire-here": "Стрелять здесь",

  "table.move.length": "{length, number}″ из {most, number}″",
  "table.move.cautious": "Осторожно",
  "table.move.how": "Перетащите бойца или отметьте точки его пути.",
  "table.move.shorten": "Сократить",
  "table.move.bend": "Поворот",
  "table.move.undo": "Убрать",
  "table.move.seen-here": "заметят",
  "table.move.draws-fire": "На оранжевом участке может выстрелить {figure}.",
  "table.move.reveals": "{target} потеряет маскировку: {figure} получит чистый обзор.",
  "table.move.engages": "Начнётся схватка, противник — {target}.",

  "table.sight.here": "На виду",
  "table.sight.there": "На виду оттуда",
  "table.sight.sees": "Его видит {name}",
  "table.sight.seen": "Ему виден боец {name}",
  "table.sight.clear": "чисто",
  "table.sight.none": "Боец не видит врагов, и они не видят его.",
  "table.sight.none-there": "Там боец не увидит врагов, и они не увидят его.",

  "table.shot.targets": "Цели",
  "table.shot.brief": "попадание {needs}+ · {out} выбить",
  "table.shot.none": "Стрелять не в кого. Нажмите на врага, чтобы узнать почему.",
  "table.shot.no-gun": "Стрелкового оружия нет.",

  "table.torrent.support": "Поддержка для шквала огня",
  "table.torrent.best":
    "Лучший расклад: {out} выбить цель против {singly} поодиночке. Нажмите на выстрел, чтобы выбрать его.",
  "table.torrent.alone": "{name} в одиночку",
  "table.torrent.with": "{name}, в поддержке: {names}",
  "table.torrent.unable": "Кто не может поддержать и почему",
  "table.torrent.best-alone":
    "Шквал огня не лучше стрельбы поодиночке: {out} выбить цель. Нажмите на выстрел, чтобы выбрать его.",

  "table.ambush.title": "{player}: стрелять? Цель — {target}",
  "table.ambush.point": "{figure} стреляет на отметке {along, number}″. Двигайте ползунок или нажмите на путь.",

  "table.profile.gun": "{name}: {range, number}″, +{bonus}{penalty, plural, =0 {} other {, Grit −#}}",
  "table.profile.blade": "{name}: +{bonus}{penalty, plural, =0 {} other {, Grit −#}}",

  "table.roster.lost": "Потеряно очков: {lost} из {points}",

  "table.score.lost": "{figure} вне игры",
  "table.score.none": "Потерь нет.",
  "table.score.aim": "После хода {turns} побеждает сторона с меньшими потерями в очках.",

  "table.rules.title": "На виртуальном столе",
  "table.rules.bases":
    "Диаметр каждой подставки — 1″. Враги, между подставками которых не больше 0,1″, находятся в схватке.",
  "table.rules.checkpoints":
    "Всё, что может случиться в любой момент движения, проверяется через каждую четверть дюйма и в конце пути.",

  "table.cannot-stand.off-table": "{name} стоит за краем стола.",
  "table.cannot-stand.inside-wall": "{name} не может стоять внутри объекта «{other}».",
  "table.cannot-stand.bases-overlap": "Подставки перекрываются: {name} и {other}.",

  "table.wizard.terrain": "Местность",
  "table.wizard.deploy": "Расстановка",
  "table.wizard.start": "Начать игру",
  "table.wizard.retinue": "Игрок {number}: отряд",
  "table.wizard.size": "Бойцов: {count}, очков: {points}.",
  "table.wizard.own-retinue": "Нужен свой отряд? Сохраните его, и он появится здесь.",
  "table.wizard.turns": "Число ходов",
  "table.wizard.bad-turns": "Число ходов — от 1 до {most}.",
  "table.wizard.layout": "Готовый стол",
  "table.wizard.bare": "Пустой стол",
  "table.wizard.piece": "Какой объект двигать",
  "table.wizard.figure": "Какого бойца двигать",
  "table.wizard.tap-or-pick": "Нажмите на столе или выберите",
  "table.wizard.turn": "Повернуть",
  "table.wizard.kind": "Новый объект",
  "table.wizard.add": "Добавить",
  "table.wizard.terrain-hint":
    "Объекты можно перетаскивать. Стены в пределах ¼″ друг от друга или от края соединяются, чтобы выстрел не прошёл в щель.",
  "table.wizard.deploy-hint":
    "Перетащите бойцов на исходные позиции. Цветные полосы в {inches}″ — только совет: правила оставляют расстановку игрокам.",
  "table.wizard.line-up": "Построить заново",
  "table.wizard.ways": "Два способа играть",
  "table.wizard.by-link": "Каждый со своего телефона: на следующей странице есть ссылка и QR-код для каждого игрока.",
  "table.wizard.one-screen": "Вдвоём на этом экране: на следующей странице нажмите «{button}» и ходите по очереди.",
};
