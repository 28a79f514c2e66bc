export const story = {
  "story.title": "The story",
  "story.chronicle": "The chronicle",
  "story.projector": "Projector",
  "story.opening": "At the start",
  "story.after-round": "After round {round}",
  "story.in-round": "Round {round}, so far",
  "story.slider": "Round shown on the map",
  "story.play": "Replay",
  "story.pause": "Pause",
  "story.cast": "{names} take the field.",
  "story.events": "Everything that happened in round {round}",
  "story.open-battles": "Battles to fight",

  "story.ground.gains": "{name} gains {gained}.",
  "story.ground.loses": "{name} loses {lost}.",
  "story.ground.both": "{name} gains {gained}, but loses {lost}.",
  "story.ground.none": "No ground changes hands.",

  "story.battle.open": "It has no result yet.",
  "story.battle.gone": "This battle is no longer part of the campaign.",

  "story.report.title": "Reports and photos",
  "story.report.hint": "Either side or the organiser can tell how it went, now or later from the chronicle.",
  "story.report.write": "Write a report",
  "story.report.edit": "Change my report",
  "story.report.text": "How did it go?",
  "story.report.save": "Add to the chronicle",
  "story.report.remove": "Remove",
  "story.report.remove-sure":
    "The report by {name} is deleted for good, with its photos. It leaves the chronicle, the log and the game’s record.",

  "story.photo.add": "Photos (up to {most})",
  "story.photo.hint":
    "Photos are made smaller on this device, which also drops where they were taken. Anyone with a link to this game can see them.",
  "story.photo.of": "Photo {number} by {name}",
  "story.photo.number": "Photo {number}",
  "story.photo.drop": "Remove photo {number}",
  "story.photo.unreadable": "This browser cannot read “{file}” as a photo. Try a JPEG, PNG or WebP.",
  "story.photo.missing": "{count, plural, one {# photo} other {# photos}} did not come with the imported record.",

  "story.picture.alt": "The map: {when}",
  "story.picture.drawing": "Drawing the map…",
  "story.picture.failed": "The picture could not be made. Check your wifi, then try again.",

  "story.share.go": "Share the map and this text",
  "story.share.text": "Text for the chat",
  "story.share.done": "The text is copied and the picture is ready. Paste both into your chat.",
  "story.share.copy-it": "The picture is ready. Copy the text from the box.",
  "story.share.title": "For the chat",

  "story.print.title": "Print on A4",
  "story.print.map": "The map",
  "story.print.briefings": "Briefings",
  "story.print.this": "Print this briefing",
  "story.print.cards": "QR cards",
  "story.print.no-battles": "There is no open battle to print.",

  "story.blank.table": "Table",
  "story.blank.winner": "Winner",
  "story.blank.score": "Score",

  "story.cards.hint":
    "Each card is a player’s seat, so keep this page off the projector. Links handed out earlier go on working.",
  "story.cards.scan": "Scan this to play. Keep it to yourself: whoever has it can move for you.",

  "story.export.title": "Export",
  "story.export.map": "Map as {format}",
  "story.export.standings": "Standings as CSV",

  "story.csv.status": "Status",

  "refusal.no-battle-to-tell": "Round {round} has no such battle.",
  "refusal.report-empty": "A report needs a few words or a photo.",
  "refusal.report-full": "A report holds at most {most} photos.",
  "refusal.report-gone": "That report has been changed or removed.",
  "refusal.album-full": "This game holds at most {most} photos. Remove some to make room.",

  "error.photo-too-large": "A photo may be at most {kilobytes, number} kB.",
  "error.not-a-photo": "A photo must be a JPEG, PNG or WebP file.",
};
