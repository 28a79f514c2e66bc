export const battles = {
  "refusal.orders-closed": "This round’s orders are closed.",
  "refusal.battles-not-open": "This can be done only while the round’s battles are open.",
  "refusal.no-such-battle": "This round has no battle “{id}”.",
  "refusal.battle-decided": "That battle already has a result.",
  "refusal.battles-undecided": "{count, plural, one {# battle still has} other {# battles still have}} no result.",
  "refusal.not-a-side": "{player} is not fighting in that battle.",
  "refusal.list-locked": "{player}’s list is already locked.",
  "refusal.winner-or-draw": "A result names a winner or says draw: one of the two.",

  "battles.fact.orders-closed": "Orders are closed early.",
  "battles.fact.round-opened": "Round {round} begins.",
  "battles.fact.won": "{winner} beats {loser} at {battle}.",
  "battles.fact.list-locked": "{player} locks their army list for {battle}.",
  "battles.fact.mission-drawn": "The mission at {battle} is {mission}, with {deployment} deployment.",
  "battles.fact.unplayed":
    "{by, select, withdrawal {The battle at {battle} was not played, and counts as a win for {player} over {opponent}.} other {The battle at {battle} was not played {by, select, finish {before the campaign was finished} other {by the deadline}}. {settled, select, defender {The defender holds, so it counts as a win for {player} over {opponent}.} draw {The defender holds, so it counts as a draw between {player} and {opponent}.} forfeit {The absent side, {opponent}, forfeits it to {player}.} auto {It goes to an auto-battle.} other {The club’s rule for unplayed battles gives it to {player} over {opponent}.}}}}",
  "battles.not-played": "Not played",

  "battles.task.lock-list": "Lock an army list for {battle}, where {attacker} attacks {defender}",
  "battles.task.lock-own-list": "Lock an army list for {battle}",
  "battles.task.report": "Fight at {battle} and report the result",

  "roll.mission": "Mission",
  "roll.deployment": "Deployment",
  "roll.auto-battle": "Auto-battle",
};
