import type { amending as english } from "../en/amending.ts";
import type { Translation } from "../speaker.ts";

export const amending: Translation<typeof english> = {
  "refusal.not-standing": "Esa entrada no es una acción que siga en pie.",
  "refusal.other-round": "Pertenece al turno {round}, y la partida no estaría en él.",
  "refusal.still-sealed":
    "Esto no puede cambiarse hasta que se revelen los planes sellados. Cada jugador aún puede cambiar el suyo.",
  "refusal.nothing-to-take-back": "No has hecho nada en este turno que se pueda retirar.",
  "refusal.take-back-rolled": "Para eso se tiraron dados, así que solo puede cambiarlo el organizador.",
  "refusal.take-back-agreed": "Eso lo acordasteis los dos, así que solo puede cambiarlo el organizador.",
  "refusal.take-back-revealed":
    "Desde entonces se ha revelado algo sellado, así que solo puede cambiarlo el organizador.",
  "refusal.take-back-built-on": "Una acción posterior depende de ella, así que solo puede cambiarla el organizador.",

  "role.deputy": "Suplente",

  "links.deputy": "Para que alguien resuelva las disputas, por ejemplo las de tus propias partidas.",

  "log.by.deputy": "por el suplente",

  "take-back.button": "Retirar mi última acción",
  "take-back.sure": "Se deshace esto y el registro lo anota: {what}",

  "amend.button": "Corregir",
  "amend.title": "Corregir un error",
  "amend.instead": "¿Qué debería haber pasado?",
  "amend.choose": "Elige…",
  "amend.drop": "Nada: tacharlo",
  "amend.dice": "Lo mismo, con otros dados",
  "amend.dice-field": "Los resultados, en el orden de tirada",
  "amend.nothing-else": "No cambia nada más.",
  "amend.knock-on":
    "{changed, plural, one {Cambia # acción posterior} other {Cambian # acciones posteriores}} y {fell, plural, one {cae #} other {caen #}}:",
  "amend.needs-roll": "En algún punto hace falta una tirada nueva. Lo que se derive de ella solo se verá al confirmar.",
  "amend.has-sealed":
    "No se muestran los planes sellados. El que ya no encaje caerá y se volverá a pedir a su jugador.",
  "amend.undoes-games": "Esto desharía partidas que ya se han jugado.",
  "amend.reason": "El motivo, que podrán leer todos",
  "amend.confirm": "Confirmar el cambio",
  "amend.becomes-pass": "Cuenta como pasar, pues al jugador se le habría dicho: «{why}»",
  "amend.rounds-fall": "La partida retrocede: cae todo desde el turno {round}.",
  "amend.falls": "Cae: {why}",

  "amend.state.fell": "ya no vale",
  "amend.state.revised": "corregido después",
  "amend.state.returned": "vuelve a valer",
  "amend.state.undone": "deshecho",

  "amend.log.taken-back": "{name} retira esto: {what}",
  "amend.log.amended": "El organizador corrige esto, del turno {round}: {what}",
  "amend.log.now": "Ahora: {what}",
  "amend.log.fell": "{count, plural, one {# acción ya no vale.} other {# acciones ya no valen.}}",

  "proposal.deputys-to-settle": "Acéptalo, o descártalo para que los jugadores puedan enviar otro resultado.",
};
