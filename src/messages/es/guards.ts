import type { guards as english } from "../en/guards.ts";
import type { Translation } from "../speaker.ts";

export const guards: Translation<typeof english> = {
  "cli.no-sqlite":
    "El controlador de base de datos de Warroom, better-sqlite3, no está compilado para este Node.js: npm no ejecutó su script de instalación, o Node.js ha cambiado desde entonces. En la carpeta donde instalaste Warroom, ejecuta:\n\n  npm rebuild better-sqlite3 --ignore-scripts=false\n\nSi npm dice que el script no está permitido, ejecuta antes: npm approve-scripts better-sqlite3",
  "problem.own-rules": "{why}",

  "error.game-gone": "Esta partida se ha borrado, o nunca estuvo en este servidor.",
  "error.too-slow": "La petición tardó más de {seconds} segundos en llegar. Inténtalo donde haya mejor señal.",
  "error.too-many-streams":
    "Hay demasiadas páginas abiertas {on, select, link {con este enlace} game {en esta partida} other {desde esta dirección}}: el límite es {most, number}. Cierra algunas.",
  "error.too-many-uploads": "Ahora mismo se están enviando demasiados archivos. Inténtalo dentro de un minuto.",
  "error.too-intricate":
    "La petición contiene más de {most, number} {kind, select, values {valores} other {listas y objetos}}.",
  "error.story-too-long":
    "Esta campaña tiene demasiadas rondas en un mapa demasiado grande para mostrarla ronda a ronda. Su registro lo contiene todo.",
  "error.too-heavy": "Leer este archivo requiere más memoria de la que el servidor permite para uno solo.",
  "problem.too-detailed":
    "{found, number} {kind, select, corners {vértices} other {fronteras}} en total superan el límite de {most, number}. {kind, select, corners {Reduce los vértices de las formas} other {Reduce los vecinos de los territorios}}",
  "problem.setup-too-large": "el mapa, los jugadores y las reglas superan juntos el límite de {megabytes, number} MB",
  "problem.log-too-large": "con esta acción el registro supera el límite de {megabytes, number} MB",
  "refusal.too-often":
    "Has hecho esto demasiadas veces en esta ronda. Volverá a funcionar en la siguiente y, hasta entonces, el organizador puede hacerlo por ti.",
  "refusal.log-full":
    "El registro de esta partida está casi lleno y el espacio que queda se reserva para terminarla. El organizador puede terminarla y seguir en una nueva.",

  "gone.kept":
    "Si debería estar aquí, avisa al anfitrión: puede que Warroom se haya arrancado con otra carpeta de datos. Este dispositivo conserva tus enlaces, que funcionarán de nuevo cuando vuelva la partida.",
  "gone.forget": "Olvidar esta partida en este dispositivo",

  "delete.title": "Borrar esta partida",
  "delete.hint":
    "La partida desaparece para todos: su registro, los nombres y enlaces de los jugadores, sus listas, sus fotos y sus direcciones de avisos. El anfitrión tiene una copia durante 30 días y puede recuperarla. Para conservar la historia, descarga antes el archivo de la partida desde la página Registro.",
  "delete.button": "Borrar",
  "delete.sure":
    "¿Borrar «{name}» para todos, con los datos de sus jugadores? Solo el anfitrión puede recuperarla, durante 30 días.",
};
