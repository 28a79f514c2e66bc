import type { amending as english } from "../en/amending.ts";
import type { Translation } from "../speaker.ts";

export const amending: Translation<typeof english> = {
  "refusal.not-standing": "Эта запись — не действующее действие.",
  "refusal.other-round": "Оно относится к раунду {round}, а игра будет в другом.",
  "refusal.still-sealed":
    "Это нельзя изменить, пока не раскрыты скрытые планы. Свой план игрок по-прежнему может поменять.",
  "refusal.nothing-to-take-back": "В этом раунде у вас нет действия, которое можно взять назад.",
  "refusal.take-back-rolled": "Для этого бросали кубики, поэтому изменить может только организатор.",
  "refusal.take-back-agreed": "С этим согласились оба игрока, поэтому изменить может только организатор.",
  "refusal.take-back-revealed": "С тех пор раскрыто что-то скрытое, поэтому изменить может только организатор.",
  "refusal.take-back-built-on": "От него зависит более позднее действие, поэтому изменить может только организатор.",

  "role.deputy": "Заместитель",

  "links.deputy": "Для того, кто будет разрешать споры, например в ваших собственных партиях.",

  "log.by.deputy": "решение заместителя",

  "take-back.button": "Взять ход назад",
  "take-back.sure": "Это будет отменено с записью в журнале: {what}",

  "amend.button": "Исправить",
  "amend.title": "Исправить ошибку",
  "amend.instead": "Что должно было произойти?",
  "amend.choose": "Выберите…",
  "amend.drop": "Ничего: вычеркнуть",
  "amend.dice": "То же, но с другими кубиками",
  "amend.dice-field": "Значения в порядке бросков",
  "amend.nothing-else": "Больше ничего не меняется.",
  "amend.knock-on": "Из более поздних действий изменится: {changed}, отменится: {fell}.",
  "amend.needs-roll":
    "В какой-то момент понадобится новый бросок. Его последствия будут видны только после подтверждения.",
  "amend.has-sealed":
    "Скрытые планы не показаны. Если план перестанет подходить, он отменится, и игрока попросят составить новый.",
  "amend.undoes-games": "Это отменит уже сыгранные партии.",
  "amend.reason": "Причина (её увидят все)",
  "amend.confirm": "Подтвердить исправление",
  "amend.becomes-pass": "Станет пасом, потому что игрок получил бы ответ: «{why}»",
  "amend.rounds-fall": "Игра вернётся назад: отменится всё, начиная с раунда {round}.",
  "amend.falls": "Отменится: {why}",

  "amend.state.fell": "отменено",
  "amend.state.revised": "позже исправлено",
  "amend.state.returned": "снова в силе",
  "amend.state.undone": "исправление отменено",

  "amend.log.taken-back": "{name} берёт назад: {what}",
  "amend.log.amended": "Организатор исправляет запись раунда {round}: {what}",
  "amend.log.now": "Теперь: {what}",
  "amend.log.fell": "Отменено действий: {count}.",

  "proposal.deputys-to-settle": "Примите это или отклоните, чтобы игроки могли сообщить результат заново.",
};
