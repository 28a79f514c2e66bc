export const itenTable = {
  "iten.set-up": "Play on a virtual table",
  "iten.pitch":
    "A skirmish of a few figures a side, with the club’s house rules. Get exact odds beside real miniatures, or play on a virtual table.",

  "table.name": "The table",
  "table.last-roll": "The last roll",
  "table.keys":
    "With a keyboard: Tab to a figure and press Enter. The arrow keys draw its path, half an inch a press, or a tenth with Shift.",

  "table.marker.hidden": "hidden",
  "table.marker.suppressing": "suppressing",
  "table.marker.moved": "moved",
  "table.marker.ran": "ran",
  "table.marker.acted": "has acted",
  "table.marker.engaged": "engaged",
  "table.marker.out": "out",

  "table.nudge.left": "Half an inch left",
  "table.nudge.right": "Half an inch right",
  "table.nudge.up": "Half an inch up",
  "table.nudge.down": "Half an inch down",

  "table.terrain.blocks": "blocks sight and movement",
  "table.terrain.cover": "cover +{cover}",
  "table.terrain.slows": "move −{slows, number}″",
  "table.terrain.open": "no effect",

  "table.key.title": "Reading the table",
  "table.key.clear": "clear sight",
  "table.key.obscured": "sight through cover",
  "table.key.fire": "under suppression fire",
  "table.key.unseen": "out of sight",

  "table.now.turn": "Turn {round} of {turns}",
  "table.now.one-screen": "This screen plays both sides, and names whose go it is. Would you rather have a phone each?",
  "table.now.waiting": "Waiting for {player}",
  "table.now.first": "Go first",
  "table.now.second": "Go second",
  "table.now.drag": "Drag or tap a ringed figure ({count} left).",
  "table.now.tap": "Tap a ringed figure ({count} left).",
  "table.now.done": "End my phase",
  "table.now.done-sure":
    "{count, plural, one {# figure has} other {# figures have}} not acted, and will do nothing in this phase.",

  "table.now.they.choose": "They are choosing who goes first.",
  "table.now.they.movement": "They are moving. Tap any figure to see what it sees.",
  "table.now.they.shooting": "They are shooting. Tap any figure to see what it sees.",
  "table.now.they.melee": "They are striking in melee.",
  "table.now.they.interrupt": "{figure}’s move is interrupted. They may fire at it on the orange stretch.",

  "table.do.move": "Move",
  "table.do.assault": "Assault",
  "table.do.run": "Run",
  "table.do.hide": "Hide",
  "table.do.suppress": "Suppress",
  "table.do.stay": "Do nothing",
  "table.do.shoot": "Fire",
  "table.do.torrent": "Fire the Torrent",
  "table.do.strike": "Strike",
  "table.do.hold": "Hold fire",
  "table.do.fire-here": "Fire here",

  "table.move.length": "{length, number}″ of {most, number}″",
  "table.move.cautious": "Cautious",
  "table.move.how": "Drag the figure, or tap each point of its path.",
  "table.move.shorten": "Shorten it",
  "table.move.bend": "Bend here",
  "table.move.undo": "Undo",
  "table.move.seen-here": "revealed",
  "table.move.draws-fire": "{figure} may fire at it on the orange stretch.",
  "table.move.reveals": "{target} will be revealed: {figure} gets clear sight of it.",
  "table.move.engages": "It ends engaged with {target}.",

  "table.sight.here": "In sight",
  "table.sight.there": "In sight from there",
  "table.sight.sees": "Seen by {name}",
  "table.sight.seen": "Sees {name}",
  "table.sight.clear": "clearly",
  "table.sight.none": "It sees no enemy, and none sees it.",
  "table.sight.none-there": "There it would see no enemy, and none would see it.",

  "table.shot.targets": "Targets",
  "table.shot.brief": "hits on {needs}+ · {out} out",
  "table.shot.none": "It has nothing to shoot at. Tap an enemy to see why.",
  "table.shot.no-gun": "It has no gun.",

  "table.torrent.support": "Supporters, for a Torrent of Fire",
  "table.torrent.best":
    "Best split: {out} to put it out, against {singly} if all fire alone. Tap a shot to line it up.",
  "table.torrent.alone": "{name} alone",
  "table.torrent.with": "{name}, supported by {names}",
  "table.torrent.unable": "Who cannot support, and why",
  "table.torrent.best-alone":
    "No Torrent does better than all firing alone: {out} to put it out. Tap a shot to line it up.",

  "table.ambush.title": "{player}: fire at {target}?",
  "table.ambush.point": "{figure} fires {along, number}″ along the path. Slide, or tap the path.",

  "table.profile.gun": "{name}: {range, number}″, +{bonus}{penalty, plural, =0 {} other {, Grit −#}}",
  "table.profile.blade": "{name}: +{bonus}{penalty, plural, =0 {} other {, Grit −#}}",

  "table.roster.lost": "Points lost: {lost} of {points}",

  "table.score.lost": "{figure} is out",
  "table.score.none": "No figure lost.",
  "table.score.aim": "After turn {turns}, whoever has lost fewer points wins.",

  "table.rules.title": "On the virtual table",
  "table.rules.bases": "Every base is 1″ across. Enemies whose bases are within 0.1″ are engaged.",
  "table.rules.checkpoints":
    "What can happen at any moment of a move is tested at each quarter inch of its path, and at its end.",

  "table.cannot-stand.off-table": "{name} is off the table.",
  "table.cannot-stand.inside-wall": "{name} cannot stand inside “{other}”.",
  "table.cannot-stand.bases-overlap": "{name}’s base overlaps {other}’s.",

  "table.wizard.terrain": "Terrain",
  "table.wizard.deploy": "Deployment",
  "table.wizard.start": "Start the game",
  "table.wizard.retinue": "Player {number}: retinue",
  "table.wizard.size":
    "{count, plural, one {# figure} other {# figures}}, {points, plural, one {# point} other {# points}}.",
  "table.wizard.own-retinue": "Want your own? Save one, and it is offered here.",
  "table.wizard.turns": "Turns",
  "table.wizard.bad-turns": "A game lasts from 1 to {most} turns.",
  "table.wizard.layout": "Layout",
  "table.wizard.bare": "A bare table",
  "table.wizard.piece": "Piece to move",
  "table.wizard.figure": "Figure to move",
  "table.wizard.tap-or-pick": "Tap one, or pick it here",
  "table.wizard.turn": "Turn it",
  "table.wizard.kind": "New piece",
  "table.wizard.add": "Add",
  "table.wizard.terrain-hint":
    "Drag a piece to move it. Walls within ¼″ of each other or of the edge are joined, so that no shot slips between them.",
  "table.wizard.deploy-hint":
    "Drag figures to where they start. The tinted {inches}″ strips are only a suggestion: the rules leave deployment to you.",
  "table.wizard.line-up": "Line them up again",
  "table.wizard.ways": "Two ways to play",
  "table.wizard.by-link": "A phone each: the next page has a link and a QR code for each player.",
  "table.wizard.one-screen": "Both on this screen: on the next page, press “{button}” and take turns.",
};
