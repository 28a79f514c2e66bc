import type { itenTable as english } from "../en/iten-table.ts";
import type { Translation } from "../speaker.ts";

export const itenTable: Translation<typeof english> = {
  "iten.set-up": "Jugar en una mesa virtual",
  "iten.pitch":
    "Una escaramuza de pocas miniaturas por bando, con las reglas de la casa del club. Consulta probabilidades exactas junto a tus miniaturas o juega en una mesa virtual.",

  "table.name": "La mesa",
  "table.last-roll": "La última tirada",
  "table.keys":
    "Con el teclado: ve a una miniatura con Tab y pulsa Intro. Las flechas trazan su recorrido, media pulgada cada vez, o una décima con Mayús.",

  "table.marker.hidden": "oculta",
  "table.marker.suppressing": "en supresión",
  "table.marker.moved": "movió",
  "table.marker.ran": "corrió",
  "table.marker.acted": "ya actuó",
  "table.marker.engaged": "trabada",
  "table.marker.out": "fuera de combate",

  "table.nudge.left": "Media pulgada a la izquierda",
  "table.nudge.right": "Media pulgada a la derecha",
  "table.nudge.up": "Media pulgada hacia arriba",
  "table.nudge.down": "Media pulgada hacia abajo",

  "table.terrain.blocks": "bloquea visión y paso",
  "table.terrain.cover": "cobertura +{cover}",
  "table.terrain.slows": "movimiento −{slows, number}″",
  "table.terrain.open": "sin efecto",

  "table.key.title": "Cómo leer la mesa",
  "table.key.clear": "visión despejada",
  "table.key.obscured": "visión con cobertura",
  "table.key.fire": "bajo fuego de supresión",
  "table.key.unseen": "fuera de la línea de visión",

  "table.now.turn": "Turno {round} de {turns}",
  "table.now.one-screen":
    "Esta pantalla juega con los dos bandos e indica a quién le toca. ¿Preferís un móvil cada uno?",
  "table.now.waiting": "Esperando a {player}",
  "table.now.first": "Ir primero",
  "table.now.second": "Ir segundo",
  "table.now.drag": "Arrastra o toca una con aro (quedan: {count}).",
  "table.now.tap": "Toca una con aro (quedan: {count}).",
  "table.now.done": "Terminar fase",
  "table.now.done-sure":
    "{count, plural, one {# miniatura no ha actuado y no hará} other {# miniaturas no han actuado y no harán}} nada en esta fase.",

  "table.now.they.choose": "Está eligiendo quién empieza.",
  "table.now.they.movement": "Está moviendo. Toca una miniatura para ver lo que ve.",
  "table.now.they.shooting": "Está disparando. Toca una miniatura para ver lo que ve.",
  "table.now.they.melee": "Está golpeando cuerpo a cuerpo.",
  "table.now.they.interrupt":
    "El movimiento de {figure} está interrumpido. Puede recibir un disparo en el tramo naranja.",

  "table.do.move": "Mover",
  "table.do.assault": "Asaltar",
  "table.do.run": "Correr",
  "table.do.hide": "Ocultarse",
  "table.do.suppress": "Preparar supresión",
  "table.do.stay": "No hacer nada",
  "table.do.shoot": "Disparar",
  "table.do.torrent": "Disparar el Torrent",
  "table.do.strike": "Golpear",
  "table.do.hold": "No abrir fuego",
  "table.do.fire-here": "Disparar aquí",

  "table.move.length": "{length, number}″ de {most, number}″",
  "table.move.cautious": "Con cautela",
  "table.move.how": "Arrastra la miniatura o toca cada punto de su recorrido.",
  "table.move.shorten": "Acortar",
  "table.move.bend": "Girar",
  "table.move.undo": "Deshacer",
  "table.move.seen-here": "descubierta",
  "table.move.draws-fire": "{figure} puede dispararle en el tramo naranja.",
  "table.move.reveals": "{target} dejará de ocultarse: {figure} tendrá línea de visión despejada.",
  "table.move.engages": "Termina trabada con {target}.",

  "table.sight.here": "A la vista",
  "table.sight.there": "A la vista desde allí",
  "table.sight.sees": "{name} lo ve",
  "table.sight.seen": "Ve a {name}",
  "table.sight.clear": "despejado",
  "table.sight.none": "No ve a ningún enemigo y ninguno la ve.",
  "table.sight.none-there": "Allí no vería a ningún enemigo y ninguno la vería.",

  "table.shot.targets": "Objetivos",
  "table.shot.brief": "impacta con {needs}+ · {out} de baja",
  "table.shot.none": "No tiene a qué disparar. Toca un enemigo para saber por qué.",
  "table.shot.no-gun": "No tiene arma de fuego.",

  "table.torrent.support": "Apoyos, para un Torrent of Fire",
  "table.torrent.best":
    "Mejor reparto: {out} de baja, frente a {singly} si disparan por separado. Toca un disparo para prepararlo.",
  "table.torrent.alone": "{name} en solitario",
  "table.torrent.with": "{name}, con apoyo de {names}",
  "table.torrent.unable": "Quién no puede apoyar y por qué",
  "table.torrent.best-alone":
    "Ningún Torrent mejora disparar por separado: {out} de baja. Toca un disparo para prepararlo.",

  "table.ambush.title": "{player}: ¿disparas a {target}?",
  "table.ambush.point": "{figure} dispara a {along, number}″ del inicio. Desliza o toca el recorrido.",

  "table.profile.gun": "{name}: {range, number}″, +{bonus}{penalty, plural, =0 {} other {, Grit −#}}",
  "table.profile.blade": "{name}: +{bonus}{penalty, plural, =0 {} other {, Grit −#}}",

  "table.roster.lost": "Puntos perdidos: {lost} de {points}",

  "table.score.lost": "{figure}, fuera de combate",
  "table.score.none": "Ninguna miniatura perdida.",
  "table.score.aim": "Tras el turno {turns}, gana quien haya perdido menos puntos.",

  "table.rules.title": "En la mesa virtual",
  "table.rules.bases":
    "Todas las peanas miden 1″ de diámetro. Dos enemigos con las peanas a 0,1″ o menos están trabados.",
  "table.rules.checkpoints":
    "Lo que puede ocurrir en cualquier momento de un movimiento se comprueba cada cuarto de pulgada y al final.",

  "table.cannot-stand.off-table": "{name} está fuera de la mesa.",
  "table.cannot-stand.inside-wall": "{name} no puede estar dentro de «{other}».",
  "table.cannot-stand.bases-overlap": "La peana de {name} pisa la de {other}.",

  "table.wizard.terrain": "Terreno",
  "table.wizard.deploy": "Despliegue",
  "table.wizard.start": "Empezar la partida",
  "table.wizard.retinue": "Jugador {number}: séquito",
  "table.wizard.size":
    "{count, plural, one {# miniatura} other {# miniaturas}}, {points, plural, one {# punto} other {# puntos}}.",
  "table.wizard.own-retinue": "¿Quieres el tuyo? Guarda uno y aparecerá aquí.",
  "table.wizard.turns": "Turnos",
  "table.wizard.bad-turns": "Una partida dura de 1 a {most} turnos.",
  "table.wizard.layout": "Disposición",
  "table.wizard.bare": "Mesa vacía",
  "table.wizard.piece": "Elemento que mover",
  "table.wizard.figure": "Miniatura que mover",
  "table.wizard.tap-or-pick": "Toca en la mesa o elige aquí",
  "table.wizard.turn": "Girar",
  "table.wizard.kind": "Elemento nuevo",
  "table.wizard.add": "Añadir",
  "table.wizard.terrain-hint":
    "Arrastra un elemento para moverlo. Los muros a ¼″ o menos entre sí o del borde se unen, para que ningún disparo se cuele.",
  "table.wizard.deploy-hint":
    "Arrastra las miniaturas a su posición inicial. Las franjas de {inches}″ son solo una sugerencia: las reglas os dejan el despliegue.",
  "table.wizard.line-up": "Volver a alinearlas",
  "table.wizard.ways": "Dos formas de jugar",
  "table.wizard.by-link": "Un móvil cada uno: la página siguiente tiene un enlace y un código QR para cada jugador.",
  "table.wizard.one-screen": "Los dos en esta pantalla: en la página siguiente, pulsad «{button}» y jugad por turnos.",
};
