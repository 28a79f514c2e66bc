import type { itenTools as english } from "../en/iten-tools.ts";
import type { Translation } from "../speaker.ts";

export const itenTools: Translation<typeof english> = {
  "iten.tool.helper": "Ayudante de mesa",
  "iten.tool.builder": "Creador de séquitos",

  "iten.shared.house-rules": "Reglas de la casa del club",
  "iten.shared.when-on": "Sí: {rule}",
  "iten.shared.when-off": "No: {rule}",
  "iten.shared.switched-off": "Reglas de la casa desactivadas: {rules}.",
  "iten.shared.never": "imposible",
  "iten.shared.always": "seguro",
  "iten.shared.pick-retinue": "Elige un séquito…",
  "iten.shared.from-file": "De un archivo",

  "iten.shared.roll.spot": "Para detectar",
  "iten.shared.roll.hit": "Para impactar",
  "iten.shared.roll.grit": "Grit del objetivo",

  "iten.shared.chance.hit": "Prob. de impactar",
  "iten.shared.chance.out": "Prob. de eliminarlo",

  "iten.shared.chapter.turn": "El turno",
  "iten.shared.chapter.movement": "Mover y correr",
  "iten.shared.chapter.shooting": "Disparo",
  "iten.shared.chapter.hiding": "Miniaturas ocultas",
  "iten.shared.chapter.suppression": "Marcadores de supresión",
  "iten.shared.chapter.melee": "Cuerpo a cuerpo",

  "iten.shared.rule.initiative":
    "Cada jugador tira un dado de iniciativa, y se repite si hay empate. Siguen el movimiento, el disparo y el cuerpo a cuerpo.",
  "iten.shared.rule.alternate":
    "En cada fase los jugadores se alternan, de miniatura en miniatura. Cada una actúa una vez por fase.",
  "iten.shared.rule.end":
    "Pierde quien se queda sin miniaturas. Si no, tras el turno {turns} gana quien haya perdido menos puntos.",
  "iten.shared.rule.move": "Una miniatura mueve {inches, number}″ más su Velocidad.",
  "iten.shared.rule.assault":
    "Acabar en contacto con un enemigo es un asalto. Ambos pierden sus marcadores de oculto y de supresión, y nadie se destraba.",
  "iten.shared.rule.run": "En vez de disparar, una miniatura puede correr {inches, number}″.",
  "iten.shared.rule.sight":
    "La línea de visión va de centro a centro, y las miniaturas no la bloquean. La distancia se mide de peana a peana.",
  "iten.shared.rule.hit":
    "Para impactar, un dado + Valor de disparo + bonificador del arma debe alcanzar la armadura del objetivo.",
  "iten.shared.rule.grit":
    "La miniatura impactada tira un dado + el modificador de Grit del arma. Si no llega a su Grit, queda fuera de combate.",
  "iten.shared.rule.cover":
    "La mejor cobertura interpuesta se suma a la armadura, salvo que quien dispara esté en ella. Ninguna cara impacta o falla automáticamente.",
  "iten.shared.rule.torrent":
    "Torrent of Fire: cada aliado que vea al objetivo y lo tenga a su alcance puede gastar su acción para sumar +{bonus} a la tirada.",
  "iten.shared.rule.hidden-moves":
    "Una miniatura oculta solo mueve cautelosamente. Quien no la detecta puede elegir otro objetivo. Un rifle de francotirador cuesta al menos {points}.",
  "iten.shared.rule.in-cover":
    "En cobertura significa dentro o a 1″ de una cobertura o un muro, sin que ningún enemigo tenga línea de visión despejada.",
  "iten.shared.rule.keeps-marker":
    "El marcador dura hasta que la miniatura es asaltada, corre o mueve sin cautela. El disparo gasta su acción de movimiento, y ese turno no puede correr.",
  "iten.shared.rule.suppression-rulings":
    "Los enemigos ocultos no impiden el marcador. Se pierde al disparar o apoyar. El fuego de supresión no recibe apoyo, y la miniatura aún puede disparar ese turno. No se interrumpe a quien corre.",
  "iten.shared.rule.engaged":
    "Las miniaturas trabadas solo actúan en cuerpo a cuerpo, y no se les puede disparar. No se puede correr hasta trabarse.",
  "iten.shared.rule.strike":
    "Un dado + Valor de combate + bonificador del arma blanca debe alcanzar la armadura sin modificar del objetivo. Luego tira Grit.",
  "iten.shared.rule.slows": "Al mover o correr se resta el terreno más difícil que se cruce.",
  "iten.shared.rule.hiding-rulings":
    "Una miniatura oculta no corre. Quien no la detecta puede apoyar, pero no repetir con ella este turno.",
  "iten.shared.rule.friend": "Suma +{bonus} si un aliado también está trabado con el objetivo.",

  "iten.builder.saved": "Guardados en este dispositivo",
  "iten.builder.samples": "Nuestros ejemplos",
  "iten.builder.unnamed": "Séquito sin nombre",
  "iten.builder.figure-number": "Miniatura {number}",
  "iten.builder.bad-file": "No se pudo leer «{file}»:",
  "iten.builder.about": "Crea un séquito para In the Emperor’s Name, e imprime sus tarjetas o llévalo a una partida.",
  "iten.builder.strength":
    "{count, plural, one {# miniatura} other {# miniaturas}}, {points, plural, one {# punto} other {# puntos}}.",
  "iten.builder.points": "{points, plural, one {# pto} other {# ptos}}",
  "iten.builder.of-limit": "de {limit, number} puntos",
  "iten.builder.new": "Nuevo séquito",
  "iten.builder.load": "Cargar un archivo",
  "iten.builder.save": "Guardar como archivo",
  "iten.builder.from-sample": "Empezar con un ejemplo",
  "iten.builder.copy-of": "{name} (copia)",
  "iten.builder.ours": "Los ejemplos y sus armas son de Warroom, no del reglamento.",
  "iten.builder.armoury": "Armería",
  "iten.builder.name": "Nombre del séquito",
  "iten.builder.limit": "Límite acordado",
  "iten.builder.add-figure": "Añadir una miniatura",
  "iten.builder.figure-name": "Nombre de la miniatura",
  "iten.builder.hiding": "Jugamos con la regla de ocultarse",
  "iten.builder.hiding-hint": "Regla de la casa: un rifle de francotirador cuesta entonces al menos {points}.",
  "iten.builder.cards": "Tarjetas para imprimir",
  "iten.builder.delete": "Borrar el séquito",
  "iten.builder.delete-question": "«{name}» se borrará de este dispositivo para siempre.",
  "iten.builder.kept":
    "Cada cambio se guarda en este navegador. Un archivo es más seguro y sirve en otros dispositivos.",
  "iten.builder.costs-source": "Los costes del juego base están reconstruidos sin su reglamento.",
  "iten.builder.gun": "Arma de fuego",
  "iten.builder.blade": "Arma blanca",
  "iten.builder.no-weapon": "Ninguna",
  "iten.builder.copy": "Duplicar",
  "iten.builder.sniper": "Es un rifle de francotirador",
  "iten.builder.sniper-mark": "francotirador",
  "iten.builder.weapon-name": "Nombre del arma",
  "iten.builder.range": "Alcance (pulgadas)",
  "iten.builder.bonus": "Bonificador",
  "iten.builder.grit-modifier": "Modificador de Grit",
  "iten.builder.own-copy": "Cada miniatura conserva el arma que recibió. Si cambias una aquí, vuelve a dársela.",
  "iten.builder.reset": "Restablecer la armería",
  "iten.builder.reset-question": "Tus cambios se sustituirán por las armas de Warroom.",
  "iten.builder.bad-number":
    "{label}: debe ser un número{step, select, whole { entero} other {}} de 0 a {most, number}, así que se queda en {value, number}.",

  "iten.helper.about":
    "Para jugar a In the Emperor’s Name con miniaturas reales. Calcula cada disparo, recuerda las reglas de la casa y lleva los marcadores. Tú mides y tiras los dados.",
  "iten.helper.new-game": "Nueva partida",
  "iten.helper.back-to-game": "Volver a la partida",
  "iten.helper.replaces-game": "Se olvidarán la partida anterior y sus marcadores.",
  "iten.helper.edited": "Se ha editado un séquito desde que empezó esta partida.",
  "iten.helper.edited-figures":
    "Se han añadido o quitado miniaturas de un séquito desde que empezó esta partida. Una partida nueva lo usará tal como está ahora.",
  "iten.helper.take-edits": "Seguir con los nuevos atributos",
  "iten.helper.turns": "Turnos de la partida (supuesto)",
  "iten.helper.reference": "Hoja de reglas",
  "iten.helper.download": "Descargar para usar sin conexión",
  "iten.helper.no-download": "No se pudo obtener el archivo. Revisa la conexión y vuelve a intentarlo.",
  "iten.helper.back": "Volver",
  "iten.helper.record": "Hecho",
  "iten.helper.anyway": "Aun así puedes anotarlo.",
  "iten.helper.lost": "Perdidos {lost} de {points} puntos",
  "iten.helper.hint": "Para calcular un disparo, toca a quien dispara y luego al objetivo.",
  "iten.helper.rolled-higher": "Gana {player}",
  "iten.helper.done": "Terminar esta fase",
  "iten.helper.fire-with": "Dispara {figure}",
  "iten.helper.pick-target": "{figure}: toca su objetivo.",
  "iten.helper.pick-action": "{figure}: elige abajo, o toca a un enemigo para calcular el disparo.",
  "iten.helper.markers": "Marcadores",
  "iten.helper.interrupted": "Se interrumpe",
  "iten.helper.revealed": "¿Quedó a la vista alguna miniatura oculta?",
  "iten.helper.engages": "¿Acabó en contacto con algún enemigo?",
  "iten.helper.engaged-with": "Trabada con",
  "iten.helper.failed-to-spot": "No detectó este turno a",
  "iten.helper.what-applies": "Qué se aplica",
  "iten.helper.more-cover": "Más cobertura",
  "iten.helper.supporters": "Apoyan, si lo ven y lo tienen a su alcance",
  "iten.helper.cannot-support": "Quién no puede apoyar y por qué ({count})",
  "iten.helper.shoot-instead": "Cambiar a disparo",
  "iten.helper.strike-instead": "Cambiar a cuerpo a cuerpo",
  "iten.helper.set-turn": "Ajustar el turno y la fase",
  "iten.helper.turn": "Turno",
  "iten.helper.phase": "Fase",
  "iten.helper.who-acts": "Quién actúa ahora",
  "iten.helper.finish-move": "Llévala al final de su recorrido y toca «{button}» para volver a las miniaturas.",

  "iten.helper.retinue.first": "Primer séquito",
  "iten.helper.retinue.second": "Segundo séquito",

  "iten.helper.marker.out": "Eliminada",
  "iten.helper.marker.hidden": "Oculta",
  "iten.helper.marker.suppressing": "Supresión",
  "iten.helper.marker.moved": "Movió",
  "iten.helper.marker.ran": "Corrió",
  "iten.helper.marker.engaged": "Trabada",
  "iten.helper.marker.acted": "Ya actuó",
  "iten.helper.marker.firedSuppression": "Hizo fuego de supresión",

  "iten.helper.deed.normal": "Mover {inches, number}″",
  "iten.helper.deed.cautious": "Mover cautelosamente {inches, number}″",
  "iten.helper.deed.run": "Correr {inches, number}″",
  "iten.helper.deed.hide": "Ocultarse",
  "iten.helper.deed.suppress": "Supresión",
  "iten.helper.deed.stay": "No hacer nada",
  "iten.helper.deed.hold-fire": "Completar el movimiento",

  "iten.helper.applies.longRange": "Más de {half, number}″",
  "iten.helper.applies.cover": "Cobertura +{cover}",
  "iten.helper.applies.hidden": "Objetivo oculto",
  "iten.helper.applies.moved": "Tirador movió",
  "iten.helper.applies.ran": "Objetivo corrió",

  "iten.helper.attack.shoot": "{figure} dispara a {target}",
  "iten.helper.attack.fire-suppression": "Fuego de supresión de {figure} contra {target}",
  "iten.helper.attack.strike": "{figure} ataca a {target}",

  "iten.helper.outcome.unspotted": "No detectado",
  "iten.helper.outcome.survived": "Sobrevive",
  "iten.helper.outcome.out": "Eliminado",

  "iten.helper.skips-to.shooting": "Al anotarlo se pasa a la fase de disparo.",
  "iten.helper.skips-to.melee": "Al anotarlo se pasa a la fase de cuerpo a cuerpo.",

  "iten.helper.news.moved": "{figure} {pace, select, run {corre} cautious {mueve cautelosamente} other {mueve}}.",
  "iten.helper.news.attacked":
    "{figure} {kind, select, strike {ataca} other {dispara}} a {target}{outcome, select, survived {, que sobrevive} other {}}.",
  "iten.helper.news.cleared": "Retira los marcadores de mover y de correr. Los de oculto y de supresión se quedan.",
  "iten.helper.news.arrived": "{figure} completa su movimiento.",

  "iten.helper.split.title": "Mejor reparto de disparos",
  "iten.helper.split.target": "Objetivo",
  "iten.helper.split.who": "¿Quién lo ve y lo tiene a su alcance?",
  "iten.helper.split.best": "Eliminado, con este reparto",
  "iten.helper.split.singly": "Eliminado, por separado",
  "iten.helper.split.torrent": "{figure}, con apoyo de {friends}",
  "iten.helper.split.alone": "{figure} sin apoyo",
  "iten.helper.split.nobody": "No queda nadie que pueda dispararle.",
  "iten.helper.split.tap": "Toca un disparo para hacerlo.",
  "iten.helper.split.after-failure": "Si falla la detección, el reparto se calcula de nuevo.",
  "iten.helper.split.each": "Distancia, cobertura y movimiento de cada uno",
  "iten.helper.split.about":
    "Cuando varias miniaturas pueden disparar a un mismo objetivo, esto calcula quién debe disparar sola y quién unirse a un Torrent of Fire para tener la mayor probabilidad de eliminarlo.",
  "iten.helper.split.pick": "Elige el objetivo…",
  "iten.helper.split.tick": "Toca cada miniatura que pueda dispararle.",
  "iten.helper.split.assumes": "Supone corta distancia y sin cobertura, salvo lo marcado abajo.",

  "iten.builder.stat.grit": "Grit",
  "iten.builder.stat.fv": "Combate",
  "iten.builder.stat.sv": "Disparo",
  "iten.builder.stat.speed": "Velocidad",
  "iten.builder.stat.armour": "Armadura",

  "iten.builder.rack.guns": "Armas de fuego",
  "iten.builder.rack.blades": "Armas blancas",

  "iten.builder.add.guns": "Añadir un arma de fuego",
  "iten.builder.add.blades": "Añadir un arma blanca",

  "iten.builder.not.retinue":
    "{found, select, armoury {Este archivo es una armería, no un séquito.} other {Este no es un archivo de séquito de Warroom.}}",
  "iten.builder.not.armoury":
    "{found, select, retinue {Este archivo es un séquito, no una armería.} other {Este no es un archivo de armería de Warroom.}}",
};
