import type { story as english } from "../en/story.ts";
import type { Translation } from "../speaker.ts";

export const story: Translation<typeof english> = {
  "story.title": "История",
  "story.chronicle": "Летопись",
  "story.projector": "Проектор",
  "story.opening": "В начале",
  "story.after-round": "После раунда {round}",
  "story.in-round": "Раунд {round}, на этот момент",
  "story.slider": "Раунд, показанный на карте",
  "story.play": "Воспроизвести",
  "story.pause": "Пауза",
  "story.cast": "В борьбу вступают {names}.",
  "story.events": "Все события раунда {round}",
  "story.open-battles": "Предстоящие битвы",

  "story.ground.gains": "{name} занимает: {gained}.",
  "story.ground.loses": "{name} теряет: {lost}.",
  "story.ground.both": "{name} занимает: {gained}; теряет: {lost}.",
  "story.ground.none": "Территории остаются в прежних руках.",

  "story.battle.open": "Результата пока нет.",
  "story.battle.gone": "Эта битва больше не входит в кампанию.",

  "story.report.title": "Отчёты и фото",
  "story.report.hint": "Рассказать о битве может любая сторона или организатор: сейчас или позже, из летописи.",
  "story.report.write": "Написать отчёт",
  "story.report.edit": "Изменить мой отчёт",
  "story.report.text": "Как прошла битва?",
  "story.report.save": "Добавить в летопись",
  "story.report.remove": "Убрать",
  "story.report.remove-sure": "Отчёт ({name}) будет удалён навсегда вместе с фото: из летописи, журнала и записи игры.",

  "story.photo.add": "Фото (не больше {most})",
  "story.photo.hint":
    "Фото уменьшаются на этом устройстве, и данные о месте съёмки стираются. Их увидит любой, у кого есть ссылка на эту игру.",
  "story.photo.of": "Фото {number}: {name}",
  "story.photo.number": "Фото {number}",
  "story.photo.drop": "Убрать фото {number}",
  "story.photo.unreadable": "Браузер не может открыть «{file}» как фото. Попробуйте JPEG, PNG или WebP.",
  "story.photo.missing":
    "При импорте записи {count, plural, one {не перенесён # снимок} few {не перенесены # снимка} other {не перенесено # снимков}}.",

  "story.picture.alt": "Карта: {when}",
  "story.picture.drawing": "Рисуем карту…",
  "story.picture.failed": "Не удалось создать картинку. Проверьте Wi-Fi и попробуйте снова.",

  "story.share.go": "Поделиться картой и текстом",
  "story.share.text": "Текст для чата",
  "story.share.done": "Текст скопирован, картинка готова. Вставьте их в чат.",
  "story.share.copy-it": "Картинка готова. Скопируйте текст из поля.",
  "story.share.title": "Для чата",

  "story.print.title": "Печать на A4",
  "story.print.map": "Карта",
  "story.print.briefings": "Брифинги",
  "story.print.this": "Распечатать брифинг",
  "story.print.cards": "QR-карточки",
  "story.print.no-battles": "Открытых битв для печати нет.",

  "story.blank.table": "Стол",
  "story.blank.winner": "Победитель",
  "story.blank.score": "Счёт",

  "story.cards.hint":
    "Каждая карточка даёт место игрока, поэтому не выводите эту страницу на проектор. Выданные раньше ссылки продолжают работать.",
  "story.cards.scan": "Отсканируйте, чтобы играть. Никому не показывайте: с ней можно ходить за вас.",

  "story.export.title": "Экспорт",
  "story.export.map": "Карта в {format}",
  "story.export.standings": "Таблица в CSV",

  "story.csv.status": "Статус",

  "refusal.no-battle-to-tell": "В раунде {round} нет такой битвы.",
  "refusal.report-empty": "Для отчёта нужно несколько слов или фото.",
  "refusal.report-full": "В отчёте может быть не больше {most} фото.",
  "refusal.report-gone": "Этот отчёт уже изменён или убран.",
  "refusal.album-full": "В этой игре может быть не больше {most} фото. Уберите несколько, чтобы освободить место.",

  "error.photo-too-large": "Фото может занимать не больше {kilobytes, number} КБ.",
  "error.not-a-photo": "Фото должно быть файлом JPEG, PNG или WebP.",
};
