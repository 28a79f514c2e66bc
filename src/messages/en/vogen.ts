export const vogen = {
  "vogen.name": "Vogen",

  "vogen.phase.orders": "Orders",
  "vogen.phase.battles": "Battles",
  "vogen.phase.over": "Campaign over",

  "vogen.column.teamVp": "Team VP",
  "vogen.column.vp": "VP",
  "vogen.column.squares": "Squares",

  "vogen.task.order": "Give an order",
  "vogen.task.end-round": "End round {round}",

  "vogen.refusal.already-ordered": "{player} has already given this round’s order.",
  "vogen.refusal.own-pin": "You already have a pin on {territory}.",
  "vogen.refusal.team-mate-pin":
    "Your team-mate {player} has a pin on {territory}, and team-mates never share a square.",
  "vogen.refusal.square-full": "{territory} already has two pins.",
  "vogen.refusal.out-of-reach": "{territory} is out of reach: it borders none of your pins.",
  "vogen.refusal.needs-vp": "It takes {need} VP of your own to enter {territory}, and you have {have}.",
  "vogen.refusal.no-pin": "You have no pin on {territory}.",
  "vogen.refusal.contested": "{territory} cannot be fortified while it is under attack.",
  "vogen.refusal.open-ground": "{territory} is open ground and cannot be fortified.",
  "vogen.refusal.fully-fortified": "{territory} already has the most fortifications allowed ({most}).",
  "vogen.refusal.nothing-to-hit": "{territory} has no fortification for a missile to hit.",
  "vogen.refusal.missile-spent": "This round’s missile has been fired.",
  "vogen.refusal.must-hold": "Only the holder of {location} can do that.",
  "vogen.refusal.no-such-power": "No location on this map gives that power.",
  "vogen.refusal.statue-fallen": "The statue has already fallen.",
  "vogen.refusal.statue-revered": "{player}’s faction will not topple the statue.",
  "vogen.refusal.draw-needs-points":
    "A draw is settled by the game’s victory points: give a number of 0 or more for both sides.",
  "vogen.refusal.merge-into-itself": "A battle cannot be merged into itself.",
  "vogen.refusal.merge-other-players": "Only battles between the same two players can be merged.",
  "vogen.refusal.merge-after-lock": "Battles cannot be merged once either has a locked list.",

  "vogen.line.squares-held": "Army for {squares, plural, one {# square} other {# squares}} held",
  "vogen.line.fortifications": "{forts, plural, one {# fortification} other {# fortifications}}",
  "vogen.line.breach": "{forts} cancelled: the attacker holds {location}",
  "vogen.line.location": "{territory}",
  "vogen.line.set": "Full set: {set}",

  "vogen.fact.pin-placed": "{player} places a pin on {territory}.",
  "vogen.fact.attacked": "{player} attacks {defender} at {territory}.",
  "vogen.fact.fortified": "{player} fortifies {territory}.",
  "vogen.fact.passed": "{player} passes.",
  "vogen.fact.missed": "{player} gave no order, and passes.",
  "vogen.fact.missile-fired":
    "{player} fires a missile at {territory} and rolls {face}: {destroyed, select, nothing {a miss} built {a built fortification is destroyed} other {a base fortification is destroyed}}.",
  "vogen.fact.statue-toppled": "{player} topples the statue. It will tell in the next round’s battles.",
  "vogen.fact.no-battles": "There are no battles this round.",
  "vogen.fact.battle-opened":
    "Battle for {battle}: {attacker} attacks with {attack, number} points, {defender} defends with {defence, number}.",
  "vogen.fact.battles-merged": "The battle for {battle} is merged into the one for {into}.",
  "vogen.fact.draw-won":
    "A draw at {battle} goes to {winner} over {loser} on victory points, {high, number} to {low, number}.",
  "vogen.fact.draw-level":
    "A draw at {battle} is level at {high, number} victory points each, so the defender, {winner}, wins.",
  "vogen.fact.pin-removed":
    "{player} loses the pin on {territory}{razed, plural, =0 {} one {, and the fortification built there} other {, and the # fortifications built there}}.",
  "vogen.fact.collapse":
    "The fall of {territory} costs {player} {pins, plural, one {# more pin} other {up to # more pins}}.",
  "vogen.fact.player-out": "{player} has no pin left, and is out.",
  "vogen.fact.campaign-over": "The campaign is over.",
  "vogen.fact.wins": "{player} wins.",
  "vogen.fact.rolled-off":
    "Dice settle the battle at {battle}: {winner} beats {loser}, {high} to {low}, counting any bonus for a larger army.",

  "vogen.claim.win": "{winner} won at {battle}.",
  "vogen.claim.draw":
    "A draw at {battle}, with victory points {first, number} for {player} and {second, number} for {opponent}, so {level, select, true {the defender} other {{winner}}} wins.",
  "vogen.claim.merge": "Fight one battle at {into}, whose winner takes {battle} too.",
  "vogen.claim.draw-listed": "A draw at {battle}, with these victory points: {scores}.",
  "vogen.claim.roll-off": "Let dice settle the battle at {battle}.",

  "roll.missile": "Missile",
  "roll.collapse": "Collapse (D3)",
};
