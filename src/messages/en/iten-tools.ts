export const itenTools = {
  "iten.tool.helper": "Table-side helper",
  "iten.tool.builder": "Retinue builder",

  "iten.shared.house-rules": "The club’s house rules",
  "iten.shared.when-on": "On: {rule}",
  "iten.shared.when-off": "Off: {rule}",
  "iten.shared.switched-off": "House rules switched off: {rules}.",
  "iten.shared.never": "impossible",
  "iten.shared.always": "certain",
  "iten.shared.pick-retinue": "Choose a retinue…",
  "iten.shared.from-file": "From a file",

  "iten.shared.roll.spot": "To spot",
  "iten.shared.roll.hit": "To hit",
  "iten.shared.roll.grit": "Target’s Grit test",

  "iten.shared.chance.hit": "Chance to hit",
  "iten.shared.chance.out": "Chance to put it out",

  "iten.shared.chapter.turn": "The turn",
  "iten.shared.chapter.movement": "Moving and running",
  "iten.shared.chapter.shooting": "Shooting",
  "iten.shared.chapter.hiding": "Hidden figures",
  "iten.shared.chapter.suppression": "Suppression markers",
  "iten.shared.chapter.melee": "Melee",

  "iten.shared.rule.initiative":
    "Roll a die each for initiative, again on a tie. Then come movement, shooting and melee.",
  "iten.shared.rule.alternate":
    "In each phase the players alternate, one figure at a time. A figure acts once a phase.",
  "iten.shared.rule.end":
    "A player with no figure left loses. Otherwise, after turn {turns}, whoever lost fewer points wins.",
  "iten.shared.rule.move": "A figure moves {inches, number}″ plus its Speed.",
  "iten.shared.rule.assault":
    "Ending in contact with an enemy is an assault. Both lose their hidden and suppression markers, and nobody disengages.",
  "iten.shared.rule.run": "Instead of shooting, a figure may run {inches, number}″.",
  "iten.shared.rule.sight":
    "Sight runs from centre to centre, and figures do not block it. Range is from base to base.",
  "iten.shared.rule.hit": "To hit, one die + Shooting value + the gun’s bonus must reach the target’s armour.",
  "iten.shared.rule.grit":
    "A figure that is hit rolls one die + the weapon’s Grit modifier. Below its Grit, it is out.",
  "iten.shared.rule.cover":
    "The best cover in the way adds to armour, unless the shooter stands in it. No face hits or misses automatically.",
  "iten.shared.rule.torrent":
    "Torrent of Fire: each friend that sees the target and has it in range may use its action to add +{bonus} to the roll.",
  "iten.shared.rule.hidden-moves":
    "A hidden figure moves cautiously or not at all. A shooter that fails to spot it may pick another target. A sniper rifle costs at least {points}.",
  "iten.shared.rule.in-cover":
    "In cover means inside or within 1″ of cover or a wall, where no enemy has clear sight of it.",
  "iten.shared.rule.keeps-marker":
    "The marker stays until the figure is assaulted, runs, or moves other than cautiously. The shot takes its movement action, and it may not run that turn.",
  "iten.shared.rule.suppression-rulings":
    "Hidden enemies do not prevent the marker. Shooting or supporting loses it. Suppression fire has no support, and the figure may still shoot that turn. A run is not interrupted.",
  "iten.shared.rule.engaged": "Engaged figures act only in melee, and cannot be shot. A run may not end engaged.",
  "iten.shared.rule.strike":
    "One die + Fighting value + the blade’s bonus must reach the target’s plain armour. Then it tests Grit.",
  "iten.shared.rule.slows": "The slowest terrain crossed comes off a move or a run.",
  "iten.shared.rule.hiding-rulings":
    "A hidden figure does not run. A shooter that fails to spot it may support, but not try it again this turn.",
  "iten.shared.rule.friend": "Add +{bonus} if a friend is engaged with the target too.",

  "iten.builder.saved": "Saved on this device",
  "iten.builder.samples": "Our samples",
  "iten.builder.unnamed": "Unnamed retinue",
  "iten.builder.figure-number": "Figure {number}",
  "iten.builder.bad-file": "“{file}” could not be read:",
  "iten.builder.about": "Build a retinue for In the Emperor’s Name, then print its cards or take it into a game.",
  "iten.builder.strength":
    "{count, plural, one {# figure} other {# figures}}, {points, plural, one {# point} other {# points}}.",
  "iten.builder.points": "{points, plural, one {# pt} other {# pts}}",
  "iten.builder.of-limit": "of {limit, number} points",
  "iten.builder.new": "New retinue",
  "iten.builder.load": "Load a file",
  "iten.builder.save": "Save as a file",
  "iten.builder.from-sample": "Start from a sample",
  "iten.builder.copy-of": "{name} (copy)",
  "iten.builder.ours": "The samples and their weapons are Warroom’s own, not the rulebook’s.",
  "iten.builder.armoury": "Armoury",
  "iten.builder.name": "Retinue’s name",
  "iten.builder.limit": "Agreed limit",
  "iten.builder.add-figure": "Add a figure",
  "iten.builder.figure-name": "Figure’s name",
  "iten.builder.hiding": "We play with hiding",
  "iten.builder.hiding-hint": "House rule: a sniper rifle then costs at least {points}.",
  "iten.builder.cards": "Cards to print",
  "iten.builder.delete": "Delete the retinue",
  "iten.builder.delete-question": "“{name}” will be deleted from this device for good.",
  "iten.builder.kept": "Every change is saved in this browser. A file is safer, and goes to other devices.",
  "iten.builder.costs-source": "The base game’s costs are reconstructed without its rulebook.",
  "iten.builder.gun": "Gun",
  "iten.builder.blade": "Blade",
  "iten.builder.no-weapon": "None",
  "iten.builder.copy": "Make a copy",
  "iten.builder.sniper": "It is a sniper rifle",
  "iten.builder.sniper-mark": "sniper",
  "iten.builder.weapon-name": "Weapon’s name",
  "iten.builder.range": "Range (inches)",
  "iten.builder.bonus": "Bonus",
  "iten.builder.grit-modifier": "Grit modifier",
  "iten.builder.own-copy":
    "A figure keeps the weapon that it was given. After changing one here, give it to the figure again.",
  "iten.builder.reset": "Reset the armoury",
  "iten.builder.reset-question": "Your changes will be replaced by Warroom’s own weapons.",
  "iten.builder.bad-number":
    "{label} must be {step, select, whole {a whole number} other {a number}} from 0 to {most, number}, so it stays at {value, number}.",

  "iten.helper.about":
    "For In the Emperor’s Name with real miniatures. It works out each shot, prompts the house rules and keeps the markers. You measure and roll.",
  "iten.helper.new-game": "New game",
  "iten.helper.back-to-game": "Back to the game",
  "iten.helper.replaces-game": "The last game and its markers will be forgotten.",
  "iten.helper.edited": "A retinue has been edited since this game began.",
  "iten.helper.edited-figures":
    "Figures have been added to a retinue or removed since this game began. A new game will have them as they are now.",
  "iten.helper.take-edits": "Play on with the new stats",
  "iten.helper.turns": "Turns in the game (assumed)",
  "iten.helper.reference": "Rules sheet",
  "iten.helper.download": "Download for offline use",
  "iten.helper.no-download": "The file could not be fetched. Check the connection and try again.",
  "iten.helper.back": "Back",
  "iten.helper.record": "Done",
  "iten.helper.anyway": "You can still record it.",
  "iten.helper.lost": "Lost {lost} of {points} points",
  "iten.helper.hint": "For the odds of a shot, tap the shooter and then the target.",
  "iten.helper.rolled-higher": "{player} won",
  "iten.helper.done": "Done for this phase",
  "iten.helper.fire-with": "{figure} fires",
  "iten.helper.pick-target": "{figure}: tap its target.",
  "iten.helper.pick-action": "{figure}: choose below, or tap an enemy for the odds.",
  "iten.helper.markers": "Markers",
  "iten.helper.interrupted": "It is interrupted",
  "iten.helper.revealed": "Did a hidden figure come into clear sight?",
  "iten.helper.engages": "Did it end in contact with an enemy?",
  "iten.helper.engaged-with": "Engaged with",
  "iten.helper.failed-to-spot": "Failed to spot this turn",
  "iten.helper.what-applies": "What applies",
  "iten.helper.more-cover": "More cover",
  "iten.helper.supporters": "Supporters, if they see it and have it in range",
  "iten.helper.cannot-support": "Who cannot support, and why ({count})",
  "iten.helper.shoot-instead": "Shoot instead",
  "iten.helper.strike-instead": "Melee instead",
  "iten.helper.set-turn": "Set the turn and phase",
  "iten.helper.turn": "Turn",
  "iten.helper.phase": "Phase",
  "iten.helper.who-acts": "Who acts next",
  "iten.helper.finish-move": "Move it to the end of its path, then tap “{button}” to go back to the figures.",

  "iten.helper.retinue.first": "First retinue",
  "iten.helper.retinue.second": "Second retinue",

  "iten.helper.marker.out": "Out",
  "iten.helper.marker.hidden": "Hidden",
  "iten.helper.marker.suppressing": "Suppressing",
  "iten.helper.marker.moved": "Moved",
  "iten.helper.marker.ran": "Ran",
  "iten.helper.marker.engaged": "Engaged",
  "iten.helper.marker.acted": "Has acted",
  "iten.helper.marker.firedSuppression": "Fired suppression",

  "iten.helper.deed.normal": "Move {inches, number}″",
  "iten.helper.deed.cautious": "Cautious move {inches, number}″",
  "iten.helper.deed.run": "Run {inches, number}″",
  "iten.helper.deed.hide": "Hide",
  "iten.helper.deed.suppress": "Suppress",
  "iten.helper.deed.stay": "Do nothing",
  "iten.helper.deed.hold-fire": "Complete the move",

  "iten.helper.applies.longRange": "Over {half, number}″",
  "iten.helper.applies.cover": "Cover +{cover}",
  "iten.helper.applies.hidden": "Target hidden",
  "iten.helper.applies.moved": "Shooter moved",
  "iten.helper.applies.ran": "Target ran",

  "iten.helper.attack.shoot": "{figure} shoots at {target}",
  "iten.helper.attack.fire-suppression": "{figure} fires suppression at {target}",
  "iten.helper.attack.strike": "{figure} strikes at {target}",

  "iten.helper.outcome.unspotted": "Not spotted",
  "iten.helper.outcome.survived": "It survives",
  "iten.helper.outcome.out": "It is out",

  "iten.helper.skips-to.shooting": "Recording this moves on to the shooting phase.",
  "iten.helper.skips-to.melee": "Recording this moves on to the melee phase.",

  "iten.helper.news.moved": "{figure} {pace, select, run {runs} cautious {moves cautiously} other {moves}}.",
  "iten.helper.news.attacked":
    "{figure} {kind, select, strike {strikes at} other {fires at}} {target}{outcome, select, survived {, who survives} other {}}.",
  "iten.helper.news.cleared": "Pick up the moved and ran markers. Hidden and suppression markers stay.",
  "iten.helper.news.arrived": "{figure} completes its move.",

  "iten.helper.split.title": "Best split of shots",
  "iten.helper.split.target": "Target",
  "iten.helper.split.who": "Who sees it and has it in range?",
  "iten.helper.split.best": "Out, with this split",
  "iten.helper.split.singly": "Out, if all shoot alone",
  "iten.helper.split.torrent": "{figure}, supported by {friends}",
  "iten.helper.split.alone": "{figure} alone",
  "iten.helper.split.nobody": "Nobody is left to shoot at it.",
  "iten.helper.split.tap": "Tap a shot to take it.",
  "iten.helper.split.after-failure": "After a failed test to spot, the split is worked out again.",
  "iten.helper.split.each": "Range, cover and moves for each",
  "iten.helper.split.about":
    "When several figures can shoot at one target, this finds who should fire alone and who should join a Torrent of Fire for the best chance of putting it out.",
  "iten.helper.split.pick": "Choose the target…",
  "iten.helper.split.tick": "Tap each figure that can shoot at it.",
  "iten.helper.split.assumes": "Assumes short range and no cover, unless marked below.",

  "iten.builder.stat.grit": "Grit",
  "iten.builder.stat.fv": "Fighting",
  "iten.builder.stat.sv": "Shooting",
  "iten.builder.stat.speed": "Speed",
  "iten.builder.stat.armour": "Armour",

  "iten.builder.rack.guns": "Guns",
  "iten.builder.rack.blades": "Blades",

  "iten.builder.add.guns": "Add a gun",
  "iten.builder.add.blades": "Add a blade",

  "iten.builder.not.retinue":
    "{found, select, armoury {This is an armoury file, not a retinue.} other {This is not a Warroom retinue file.}}",
  "iten.builder.not.armoury":
    "{found, select, retinue {This is a retinue file, not an armoury.} other {This is not a Warroom armoury file.}}",
};
