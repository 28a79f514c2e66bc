import type { itenTools as english } from "../en/iten-tools.ts";
import type { Translation } from "../speaker.ts";

export const itenTools: Translation<typeof english> = {
  "iten.tool.helper": "Помощник за столом",
  "iten.tool.builder": "Конструктор отрядов",

  "iten.shared.house-rules": "Домашние правила клуба",
  "iten.shared.when-on": "Вкл.: {rule}",
  "iten.shared.when-off": "Выкл.: {rule}",
  "iten.shared.switched-off": "Отключённые домашние правила: {rules}.",
  "iten.shared.never": "невозможно",
  "iten.shared.always": "наверняка",
  "iten.shared.pick-retinue": "Выберите отряд…",
  "iten.shared.from-file": "Из файла",

  "iten.shared.roll.spot": "Заметить",
  "iten.shared.roll.hit": "Попасть",
  "iten.shared.roll.grit": "Проверка Grit",

  "iten.shared.chance.hit": "Шанс попасть",
  "iten.shared.chance.out": "Шанс вывести из строя",

  "iten.shared.chapter.turn": "Ход",
  "iten.shared.chapter.movement": "Движение и бег",
  "iten.shared.chapter.shooting": "Стрельба",
  "iten.shared.chapter.hiding": "Спрятанные бойцы",
  "iten.shared.chapter.suppression": "Маркеры подавления",
  "iten.shared.chapter.melee": "Рукопашная",

  "iten.shared.rule.initiative":
    "Каждый бросает кубик на инициативу, при ничьей — заново. Затем идут движение, стрельба и рукопашная.",
  "iten.shared.rule.alternate":
    "В каждой фазе игроки действуют по очереди, по одному бойцу. Боец действует раз за фазу.",
  "iten.shared.rule.end":
    "Оставшийся без бойцов проигрывает. Иначе после хода {turns} побеждает тот, у кого меньше потерь в очках.",
  "iten.shared.rule.move": "Боец проходит {inches, number}″ плюс Скорость.",
  "iten.shared.rule.assault":
    "Остановка вплотную к врагу — атака. Оба теряют маркеры маскировки и подавления, выйти из схватки нельзя.",
  "iten.shared.rule.run": "Вместо стрельбы боец может пробежать {inches, number}″.",
  "iten.shared.rule.sight":
    "Линия видимости идёт от центра к центру, бойцы её не закрывают. Дистанция мерится между базами.",
  "iten.shared.rule.hit": "Для попадания кубик + Навык стрельбы + бонус оружия должны дать не меньше брони цели.",
  "iten.shared.rule.grit":
    "При попадании цель бросает кубик + модификатор Grit оружия. Если вышло меньше её Grit, она выбывает.",
  "iten.shared.rule.cover":
    "Лучшее укрытие на линии огня добавляется к броне, если стрелок не стоит в нём. Автопопаданий и автопромахов нет.",
  "iten.shared.rule.torrent":
    "Шквал огня: каждый союзник, который видит цель и достаёт до неё, может потратить действие и добавить +{bonus} к броску.",
  "iten.shared.rule.hidden-moves":
    "Спрятанный боец движется только осторожно. Не заметив его, стрелок может выбрать другую цель. Снайперская винтовка стоит не меньше {points}.",
  "iten.shared.rule.in-cover":
    "В укрытии — значит внутри или в 1″ от укрытия или стены, где ни один враг не видит бойца без помех.",
  "iten.shared.rule.keeps-marker":
    "Маркер остаётся, пока бойца не атакуют, пока он не побежит или не двинется без осторожности. Выстрел тратит действие движения, бежать в этом ходу нельзя.",
  "iten.shared.rule.suppression-rulings":
    "Спрятанные враги не мешают взять маркер. Выстрел или поддержка его снимают. Огонь на подавление идёт без поддержки, стрелять в этом ходу ещё можно. Бег не прерывается.",
  "iten.shared.rule.engaged":
    "Бойцы в схватке действуют только в рукопашной, стрелять по ним нельзя. Вбежать в схватку нельзя.",
  "iten.shared.rule.strike":
    "Кубик + Навык боя + бонус холодного оружия должны дать не меньше брони цели без поправок. Затем проверка Grit.",
  "iten.shared.rule.slows": "Из движения и бега вычитается самая трудная местность на пути.",
  "iten.shared.rule.hiding-rulings":
    "Спрятанный боец не бегает. Не заметив его, можно поддержать огонь, но не искать его снова в этом ходу.",
  "iten.shared.rule.friend": "Добавьте +{bonus}, если с целью в схватке и союзник.",

  "iten.builder.saved": "Сохранены на этом устройстве",
  "iten.builder.samples": "Наши образцы",
  "iten.builder.unnamed": "Отряд без названия",
  "iten.builder.figure-number": "Боец {number}",
  "iten.builder.bad-file": "Не удалось прочитать «{file}»:",
  "iten.builder.about": "Соберите отряд для In the Emperor’s Name, распечатайте карточки или возьмите его в игру.",
  "iten.builder.strength":
    "{count, plural, one {# боец} few {# бойца} many {# бойцов} other {# бойца}}, {points, plural, one {# очко} few {# очка} many {# очков} other {# очка}}.",
  "iten.builder.points": "{points, number} оч.",
  "iten.builder.of-limit": "из {limit, number} оч.",
  "iten.builder.new": "Новый отряд",
  "iten.builder.load": "Загрузить файл",
  "iten.builder.save": "Сохранить в файл",
  "iten.builder.from-sample": "Начать с образца",
  "iten.builder.copy-of": "{name} (копия)",
  "iten.builder.ours": "Образцы и их оружие предлагает Warroom, они не из книги правил.",
  "iten.builder.armoury": "Арсенал",
  "iten.builder.name": "Название отряда",
  "iten.builder.limit": "Лимит очков",
  "iten.builder.add-figure": "Добавить бойца",
  "iten.builder.figure-name": "Имя бойца",
  "iten.builder.hiding": "Играем с маскировкой",
  "iten.builder.hiding-hint": "Домашнее правило: снайперская винтовка тогда стоит не меньше {points}.",
  "iten.builder.cards": "Карточки для печати",
  "iten.builder.delete": "Удалить отряд",
  "iten.builder.delete-question": "Отряд «{name}» будет удалён с этого устройства навсегда.",
  "iten.builder.kept":
    "Все изменения сохраняются в этом браузере. Файл надёжнее, и его можно перенести на другое устройство.",
  "iten.builder.costs-source": "Цены базовой игры восстановлены без книги правил.",
  "iten.builder.gun": "Стрелковое оружие",
  "iten.builder.blade": "Холодное оружие",
  "iten.builder.no-weapon": "Нет",
  "iten.builder.copy": "Копировать",
  "iten.builder.sniper": "Это снайперская винтовка",
  "iten.builder.sniper-mark": "снайп.",
  "iten.builder.weapon-name": "Название оружия",
  "iten.builder.range": "Дальность (дюймы)",
  "iten.builder.bonus": "Бонус",
  "iten.builder.grit-modifier": "Модификатор Grit",
  "iten.builder.own-copy": "У бойца остаётся то оружие, которое ему выдали. Изменив оружие здесь, выдайте его заново.",
  "iten.builder.reset": "Сбросить арсенал",
  "iten.builder.reset-question": "Вместо ваших изменений вернётся оружие Warroom.",
  "iten.builder.bad-number":
    "{label}: нужно {step, select, whole {целое число} other {число}} от 0 до {most, number}, поэтому остаётся {value, number}.",

  "iten.helper.about":
    "Для игры в In the Emperor’s Name настоящими миниатюрами. Считает выстрелы, напоминает домашние правила и ведёт маркеры. Измеряете и бросаете вы.",
  "iten.helper.new-game": "Новая игра",
  "iten.helper.back-to-game": "Вернуться к игре",
  "iten.helper.replaces-game": "Прошлая игра и её маркеры будут забыты.",
  "iten.helper.edited": "После начала этой игры отряд изменили.",
  "iten.helper.edited-figures":
    "После начала этой игры в отряде изменилось число миниатюр. В новой игре он будет в нынешнем составе.",
  "iten.helper.take-edits": "Продолжить с новыми характеристиками",
  "iten.helper.turns": "Ходов в игре (допущение)",
  "iten.helper.reference": "Памятка",
  "iten.helper.download": "Скачать для игры без сети",
  "iten.helper.no-download": "Не удалось получить файл. Проверьте связь и повторите.",
  "iten.helper.back": "Назад",
  "iten.helper.record": "Готово",
  "iten.helper.anyway": "Записать всё равно можно.",
  "iten.helper.lost": "Потери: {lost} из {points}",
  "iten.helper.hint": "Чтобы узнать шансы, нажмите на стрелка, затем на цель.",
  "iten.helper.rolled-higher": "Выше: {player}",
  "iten.helper.done": "Закончить фазу",
  "iten.helper.fire-with": "Стреляет {figure}",
  "iten.helper.pick-target": "{figure}: нажмите на цель.",
  "iten.helper.pick-action": "{figure}: выберите действие или нажмите на врага, чтобы узнать шансы.",
  "iten.helper.markers": "Маркеры",
  "iten.helper.interrupted": "Движение прервано",
  "iten.helper.revealed": "Кто из спрятанных оказался на виду?",
  "iten.helper.engages": "Боец встал вплотную к врагу?",
  "iten.helper.engaged-with": "В схватке с",
  "iten.helper.failed-to-spot": "Не удалось заметить в этом ходу",
  "iten.helper.what-applies": "Что учесть",
  "iten.helper.more-cover": "Больше укрытия",
  "iten.helper.supporters": "Поддержка: кто видит цель и достаёт",
  "iten.helper.cannot-support": "Кто не может поддержать и почему ({count})",
  "iten.helper.shoot-instead": "Это выстрел",
  "iten.helper.strike-instead": "Это рукопашная",
  "iten.helper.set-turn": "Задать ход и фазу",
  "iten.helper.turn": "Ход",
  "iten.helper.phase": "Фаза",
  "iten.helper.who-acts": "Кто действует",
  "iten.helper.finish-move": "Доведите бойца до конца пути и нажмите «{button}», чтобы вернуться к списку бойцов.",

  "iten.helper.retinue.first": "Первый отряд",
  "iten.helper.retinue.second": "Второй отряд",

  "iten.helper.marker.out": "Вне игры",
  "iten.helper.marker.hidden": "Маскировка",
  "iten.helper.marker.suppressing": "Подавление",
  "iten.helper.marker.moved": "Движение",
  "iten.helper.marker.ran": "Бег",
  "iten.helper.marker.engaged": "В схватке",
  "iten.helper.marker.acted": "Действие потрачено",
  "iten.helper.marker.firedSuppression": "После огня на подавление",

  "iten.helper.deed.normal": "Идти {inches, number}″",
  "iten.helper.deed.cautious": "Осторожно {inches, number}″",
  "iten.helper.deed.run": "Бежать {inches, number}″",
  "iten.helper.deed.hide": "Спрятаться",
  "iten.helper.deed.suppress": "Подавление",
  "iten.helper.deed.stay": "Пропустить",
  "iten.helper.deed.hold-fire": "Завершить движение",

  "iten.helper.applies.longRange": "Дальше {half, number}″",
  "iten.helper.applies.cover": "Укрытие +{cover}",
  "iten.helper.applies.hidden": "Цель спрятана",
  "iten.helper.applies.moved": "После движения",
  "iten.helper.applies.ran": "Цель бежит",

  "iten.helper.attack.shoot": "Выстрел: {figure} → {target}",
  "iten.helper.attack.fire-suppression": "Огонь на подавление: {figure} → {target}",
  "iten.helper.attack.strike": "Удар: {figure} → {target}",

  "iten.helper.outcome.unspotted": "Не замечена",
  "iten.helper.outcome.survived": "Цель уцелела",
  "iten.helper.outcome.out": "Цель выбыла",

  "iten.helper.skips-to.shooting": "После записи начнётся фаза стрельбы.",
  "iten.helper.skips-to.melee": "После записи начнётся фаза рукопашной.",

  "iten.helper.news.moved": "{figure} {pace, select, run {бежит} cautious {движется осторожно} other {движется}}.",
  "iten.helper.news.attacked":
    "{figure} {kind, select, strike {бьёт} other {стреляет}}, цель — {target}.{outcome, select, survived { Цель остаётся в строю.} other {}}",
  "iten.helper.news.cleared": "Уберите маркеры движения и бега. Маркеры маскировки и подавления остаются.",
  "iten.helper.news.arrived": "{figure} завершает движение.",

  "iten.helper.split.title": "Как лучше распределить огонь",
  "iten.helper.split.target": "Цель",
  "iten.helper.split.who": "Кто видит цель и достаёт до неё?",
  "iten.helper.split.best": "Выбывает при этом плане",
  "iten.helper.split.singly": "Если стрелять порознь",
  "iten.helper.split.torrent": "{figure}, в поддержке: {friends}",
  "iten.helper.split.alone": "{figure} без поддержки",
  "iten.helper.split.nobody": "Стрелять по этой цели больше некому.",
  "iten.helper.split.tap": "Нажмите на выстрел, чтобы сделать его.",
  "iten.helper.split.after-failure": "Если цель не замечена, план пересчитывается.",
  "iten.helper.split.each": "Дистанция, укрытие и движение для каждого",
  "iten.helper.split.about":
    "Если по одной цели могут стрелять несколько бойцов, помощник подскажет, кому стрелять в одиночку, а кому объединиться для шквала огня, чтобы вернее вывести её из строя.",
  "iten.helper.split.pick": "Выберите цель…",
  "iten.helper.split.tick": "Отметьте всех, кто может по ней стрелять.",
  "iten.helper.split.assumes": "Если ниже не отмечено иное: ближняя дистанция, без укрытия.",

  "iten.builder.stat.grit": "Grit",
  "iten.builder.stat.fv": "Бой",
  "iten.builder.stat.sv": "Стрельба",
  "iten.builder.stat.speed": "Скорость",
  "iten.builder.stat.armour": "Броня",

  "iten.builder.rack.guns": "Стрелковое оружие",
  "iten.builder.rack.blades": "Холодное оружие",

  "iten.builder.add.guns": "Добавить стрелковое оружие",
  "iten.builder.add.blades": "Добавить холодное оружие",

  "iten.builder.not.retinue":
    "{found, select, armoury {Это файл арсенала, а не отряда.} other {Это не файл отряда Warroom.}}",
  "iten.builder.not.armoury":
    "{found, select, retinue {Это файл отряда, а не арсенала.} other {Это не файл арсенала Warroom.}}",
};
