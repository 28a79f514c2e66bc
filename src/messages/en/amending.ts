export const amending = {
  "refusal.not-standing": "That entry is not an action that still stands.",
  "refusal.other-round": "It belongs to round {round}, and the game would not be there.",
  "refusal.still-sealed":
    "This cannot be changed until the sealed plans are revealed. A player can still change their own plan.",
  "refusal.nothing-to-take-back": "You have done nothing in this round that can be taken back.",
  "refusal.take-back-rolled": "Dice were rolled for that, so only the organiser can change it.",
  "refusal.take-back-agreed": "Both players agreed to that, so only the organiser can change it.",
  "refusal.take-back-revealed": "Something sealed has been revealed since, so only the organiser can change it.",
  "refusal.take-back-built-on": "A later action depends on it, so only the organiser can change it.",

  "role.deputy": "Deputy",

  "links.deputy": "For someone to settle disputes, such as those in your own games.",

  "log.by.deputy": "by the deputy",

  "take-back.button": "Take back my last action",
  "take-back.sure": "This is undone, and the log says so: {what}",

  "amend.button": "Put right",
  "amend.title": "Put a mistake right",
  "amend.instead": "What should have happened?",
  "amend.choose": "Choose…",
  "amend.drop": "Nothing: strike it out",
  "amend.dice": "The same, with other dice",
  "amend.dice-field": "The faces, in the order rolled",
  "amend.nothing-else": "Nothing else changes.",
  "amend.knock-on":
    "{changed, plural, one {# later action changes} other {# later actions change}}, and {fell, plural, one {# falls} other {# fall}}:",
  "amend.needs-roll": "At some point a new roll is needed. What follows from it shows only once you confirm.",
  "amend.has-sealed":
    "Sealed plans are left out. One that no longer fits will fall, and its player will be asked again.",
  "amend.undoes-games": "This would undo games that have been played.",
  "amend.reason": "The reason, for everyone to read",
  "amend.confirm": "Confirm the change",
  "amend.becomes-pass": "It becomes a pass, since the player would have been told: “{why}”",
  "amend.rounds-fall": "The game goes back: everything from round {round} on falls.",
  "amend.falls": "It falls: {why}",

  "amend.state.fell": "no longer stands",
  "amend.state.revised": "amended later",
  "amend.state.returned": "stands again",
  "amend.state.undone": "undone",

  "amend.log.taken-back": "{name} takes this back: {what}",
  "amend.log.amended": "The organiser amends this, from round {round}: {what}",
  "amend.log.now": "Now: {what}",
  "amend.log.fell": "{count, plural, one {# action no longer stands.} other {# actions no longer stand.}}",

  "proposal.deputys-to-settle": "Accept it, or throw it out so that the players can report again.",
};
