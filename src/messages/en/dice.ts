export const dice = {
  "cli.verify.about": "check every roll in a record against its round’s secret",
  "cli.verify.hash": "a round’s hash that you saved earlier; may be given several times",

  "verify.passed":
    "No die was found changed. {proved, plural, one {# roll is} other {# rolls are}} proved, and {unproved} cannot be.",
  "verify.rolls-unproved":
    "Not proved: {unproved} of {all, plural, one {# roll} other {# rolls}}.{typed, plural, =0 {} one { # is marked as typed in, and nothing shows that it really was.} other { # are marked as typed in, and nothing shows that they really were.}}",
  "verify.in-doubt":
    "Not proved: what is listed below. Besides that, {proved, plural, one {# roll fits its secret} other {# rolls fit their secrets}}.",
  "verify.other-rolls":
    "Entry {seq}: today’s rules would make other rolls, or get another result from them, so nothing shows that its result came from the dice.",
  "verify.hash-lost":
    "Your saved hash {hash} is listed as that of play undone by a restore, so it proves nothing here.",
  "verify.wrong-key": "A roll in entry {seq} has another key than the one that it is made with.",
  "verify.otherwise":
    "Apart from the dice: today’s rules would judge entry {seq}{more, plural, =0 {} one { and # other} other { and # others}} otherwise than the log has it. Warroom may have changed since, or the entry was edited: this check cannot tell which.",
  "verify.failed": "This record fails the check.",
  "verify.unproved":
    "Entry {seq}, {roll} ({faces}): {why, select, unrevealed {its secret is not revealed} restored {made after a restore or an import, so your saved hash does not cover it} table {typed in from the table} organiser {typed in by the organiser} other {it came with an imported record}}.",
  "verify.vouched":
    "Your saved hash is round {round}’s. It proves {proves, plural, =0 {no roll} one {# roll} other {# rolls}}.",
  "verify.hash-missing": "No round in it has your saved hash {hash}.",
  "verify.wrong-secret": "Round {round}’s secret does not give its hash.",
  "verify.parted": "Action {number} or its dice differ from what the log says.",
  "verify.other-secret": "Entry {seq} was not rolled with the secret whose hash you saved for round {round}.",
  "verify.wrong-faces": "Entry {seq} shows {found}, but its secret gives {due}.",
  "verify.bad-hash": "A hash is 64 characters, each 0 to 9 or a to f.",
  "verify.limits":
    "What this does not prove: whoever runs the server can read a secret, and so know the dice beforehand. A whole record can be forged, unless you check it against a hash that you saved during that round. Dice that were typed in are taken on trust.",

  "dice.title": "Dice",
  "dice.how":
    "Warroom’s dice for each round come from a secret. Its hash, a fingerprint, is shown before the round’s first roll, and the secret after its last. So anyone can check that no roll was changed.",
  "dice.now": "The hash for the rolls to come",
  "dice.save-it": "Save it, or paste it into the club’s chat, to check against later.",
  "dice.check": "Check every roll",
  "dice.saved": "Hashes that you saved earlier (optional)",
  "dice.table": "We roll real dice",
  "dice.table-hint":
    "Whenever the rules need a roll, the player is asked to roll it and type it in. Such rolls cannot be proved.",
  "dice.roll": "{roll}: roll {count, plural, one {a die} other {# dice}}",
  "dice.tap": "Tap what each die shows.",
  "dice.send": "That is the roll",
  "dice.again": "Start again",

  "log.club/dice-chosen":
    "{on, select, true {From now on players roll real dice and type them in.} other {From now on Warroom rolls the dice.}}",
};
