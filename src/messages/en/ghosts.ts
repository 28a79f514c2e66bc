export const ghosts = {
  "ghosts.name": "Ghosts of the Past",

  "ghosts.phase.orders": "Orders",
  "ghosts.phase.battles": "Battles",
  "ghosts.phase.conquest": "Conquest",
  "ghosts.phase.over": "Campaign over",

  "ghosts.leads.hive": "hive",
  "ghosts.column.sectors": "Sectors",
  "ghosts.column.facilities": "Facilities",

  "ghosts.task.plan": "Plan your march",
  "ghosts.task.plan-again": "Plan your march again: it was still sealed when this game was exported",
  "ghosts.task.roll-bastion": "Roll bastion dice for {battle}, where {attacker} attacks {defender}",
  "ghosts.task.grant-rule": "Give a unit a special rule for {battle}",
  "ghosts.task.answer-offer": "Counter-attack {attacker} from {battle}, or decline",
  "ghosts.task.cede": "Choose a sector to cede to {attacker}",
  "ghosts.task.take": "Choose a sector to take from {defender}",
  "ghosts.task.close-battles": "Close the battles and open the meeting",
  "ghosts.task.conquer": "Attempt a conquest, or pass",
  "ghosts.task.end-round": "End round {round}",

  "ghosts.refusal.not-own-sector": "{player} does not own {territory}.",
  "ghosts.refusal.too-far": "Steps and reserve come to {spent} movement points, and there are only {most}.",
  "ghosts.refusal.step-repeated": "The march already passes through {territory}.",
  "ghosts.refusal.no-way":
    "{territory} is not a step from {from}: go to a neighbour, or fly on from a spaceport that you own.",
  "ghosts.refusal.hive-owner-attacks": "Whoever owns the hive may plan no attack.",
  "ghosts.refusal.assault-barred": "{player} has just lost the hive, and may not assault it this round.",
  "ghosts.refusal.assault-spent": "{player} has already made their one assault on this owner of the hive.",
  "ghosts.refusal.not-reached":
    "{player}’s force has not reached {territory} yet. The battle can be fought only as an early one.",
  "ghosts.refusal.step-lapsed": "That step has lapsed, so its battle is off.",
  "ghosts.refusal.moral-draw": "A moral victory has a winner, so it cannot be a draw.",
  "ghosts.refusal.no-bastion-dice": "{player} has no bastion dice in this battle.",
  "ghosts.refusal.bastion-rolled": "{player} has already rolled their bastion dice.",
  "ghosts.refusal.no-rule-earned": "{player} has no special rule left to give in this battle.",
  "ghosts.refusal.no-such-rule": "There is no special rule “{id}”.",
  "ghosts.refusal.unit-named": "That unit already has a special rule for this battle.",
  "ghosts.refusal.rule-named": "Another unit already has {rule} for this battle.",
  "ghosts.refusal.no-offer": "{player} has no counter-attack to make after that battle.",
  "ghosts.refusal.nothing-owed": "No sector is owed for that battle.",
  "ghosts.refusal.not-the-chooser": "It is for {player} to choose the sector.",
  "ghosts.refusal.offer-open": "{player} has yet to counter-attack or decline.",
  "ghosts.refusal.sector-owed": "{player} still owes a sector.",
  "ghosts.refusal.meeting-not-open": "This can be done only at the end-of-round meeting.",
  "ghosts.refusal.conquests-over": "This round’s conquests are over.",
  "ghosts.refusal.not-won": "{player} did not win that battle.",
  "ghosts.refusal.ceded-instead": "A won counter-attack gives the ceded sector, and no attempt.",
  "ghosts.refusal.defender-conquers-not": "In this campaign a defender attempts no conquest.",
  "ghosts.refusal.attempt-made": "That battle’s attempt has been made.",
  "ghosts.refusal.already-gained": "{player} has already gained {territory} this round.",
  "ghosts.refusal.not-the-attacked": "The attempt must be on the sector attacked, {territory}.",
  "ghosts.refusal.hive-needs-assault": "Only a won assault can take the hive.",

  "ghosts.line.army": "Strike force",
  "ghosts.line.underdog": "Underdog: {mine, plural, one {# sector} other {# sectors}} against {theirs}",
  "ghosts.line.manufactorums": "Manufactorums, tier {tier}",
  "ghosts.line.power-stations": "Power stations, tier {tier}",
  "ghosts.line.bastions": "Command bastions, tier {tier}",
  "ghosts.line.army-size": "An army of {points, number} points",
  "ghosts.line.dice": "Dice: {first} and {second}",
  "ghosts.line.moral": "Moral victory or auto-battle",
  "ghosts.line.cover": "{feature}",
  "ghosts.line.earlier-attempts": "{earlier, plural, one {# earlier attempt} other {# earlier attempts}}",

  "ghosts.step.moved": "{player} {flight, select, true {flies} other {marches}} to {territory}.",
  "ghosts.step.claimed": "{player} {flight, select, true {flies} other {marches}} to {territory} and claims it.",
  "ghosts.step.won": "{player} advances into {territory}.",
  "ghosts.step.repelled": "{player}’s force stays at {at}.",
  "ghosts.step.lapsed": "{player}’s step to {territory} lapses.",

  "ghosts.standing.held": "The result at {battle} is held until the force gets there.",
  "ghosts.standing.applied": "That result, from the early battle at {battle}, now counts.",
  "ghosts.standing.friendly": "The game at {battle} counts as a friendly.",

  "ghosts.fact.planned": "{player} plans {route}{reserve, plural, =0 {} other {, with # in reserve}}.",
  "ghosts.fact.stays": "{player} plans no march{reserve, plural, =0 {} other {, and keeps # in reserve}}.",
  "ghosts.fact.plan-sealed": "{player} hands in a sealed plan.",
  "ghosts.fact.missed": "{player} made no plan, and stays put with no reserve.",
  "ghosts.fact.lost":
    "{player}’s sealed plan did not come with the import and was not made again, so they stay put with no reserve.",
  "ghosts.fact.marches-begun":
    "The forces march, with {count, plural, =0 {no battle} one {# battle} other {# battles}} planned.",
  "ghosts.fact.briefing":
    "{battle}: {attacker} brings {attack, number} points, and {defender} defends with {defence, number}.",
  "ghosts.fact.attack": "{attacker} attacks {defender} at {territory}.",
  "ghosts.fact.assault": "{attacker} assaults the hive, held by {defender}.",
  "ghosts.fact.bastion-rolled":
    "{player} rolls {faces} for their bastions at {battle}, and earns {earned, plural, =0 {no special rule} one {# special rule} other {# special rules}}.",
  "ghosts.fact.rule-granted": "{player} gives {rule} to “{unit}” for {battle}.",
  "ghosts.fact.moral-victory": "{winner} wins a moral victory over {loser} at {battle}.",
  "ghosts.fact.draw": "{attacker} and {defender} draw at {battle}.",
  "ghosts.fact.auto-battle": "{winner} beats {loser} in an auto-battle at {battle}, {high} to {low}.",
  "ghosts.fact.offer-made": "{player} may counter-attack from {battle}.",
  "ghosts.fact.offer-declined": "{player} declines to counter-attack from {battle}.",
  "ghosts.fact.offer-ended": "{player} has no reserve left to counter-attack from {battle}.",
  "ghosts.fact.counter-attacked": "{attacker} counter-attacks {defender}, leaving {reserve} in reserve.",
  "ghosts.fact.force-routed":
    "{loser} is routed, loses the rest of the march and any reserve, and owes {winner} a sector.",
  "ghosts.fact.sector-ceded": "{loser} cedes {territory} to {winner}.",
  "ghosts.fact.meeting-opened":
    "The end-of-round meeting opens, {absent, plural, =0 {with everyone present} other {with # absent}}.",
  "ghosts.fact.absent": "{player} is absent, and attempts no conquest.",
  "ghosts.fact.tie":
    "{player} rolls {face} for the order{tier, plural, =0 {} other {, and # for power stations makes {total}}}.",
  "ghosts.fact.order": "The conquest order is {order}.",
  "ghosts.fact.conquest-made": "{player} conquers {territory} from {loser}: {roll} = {total}, needing {need}.",
  "ghosts.fact.conquest-failed":
    "{player} fails to conquer {territory} from {loser}: {roll} = {total}, needing {need}.",
  "ghosts.fact.passed": "{player} gives up their remaining attempts.",
  "ghosts.fact.sector-taken": "{territory} passes from {loser} to {player}.",
  "ghosts.fact.claim-stands": "{territory} goes to {player}.",
  "ghosts.fact.claim-fails": "{player}’s claim on {territory} came too late.",
  "ghosts.fact.player-out": "{player} has no sector left, and is out.",
  "ghosts.fact.hive-held":
    "{player} {rounds, plural, =0 {takes the hive} one {has held the hive for # round} other {has held the hive for # rounds}}.",
  "ghosts.fact.campaign-over": "The campaign is over: {player} wins.",
  "ghosts.fact.auto-throws":
    "With bonuses, the first two dice give {attacker} {attack}, and the last two give {defender} {defence}.",

  "ghosts.claim.win":
    "{winner} won {moral, select, true {a moral victory in } other {}}the {counter, select, true {counter-attack} other {battle}} at step {step} of {player}’s march.",
  "ghosts.claim.draw":
    "A draw in the {counter, select, true {counter-attack} other {battle}} at step {step} of {player}’s march.",
  "ghosts.claim.auto-battle":
    "Let dice settle the {counter, select, true {counter-attack} other {battle}} at step {step} of {player}’s march.",

  "problem.one-hive": "exactly one sector must be the hive-city, and this map has {found}",
  "problem.start-in-hive": "nobody may start in the hive",

  "roll.bastion": "Command bastions",
  "roll.conquest-order": "Conquest order",
  "roll.conquest": "Conquest",
};
