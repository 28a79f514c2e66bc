export const guards = {
  "cli.no-sqlite":
    "Warroom’s database driver, better-sqlite3, is not built for this Node.js: npm did not run its install script, or Node.js has changed since. In the folder where you installed Warroom, run:\n\n  npm rebuild better-sqlite3 --ignore-scripts=false\n\nIf npm says that the script is not allowed, first run: npm approve-scripts better-sqlite3",
  "problem.own-rules": "{why}",

  "error.game-gone": "This game has been deleted, or was never on this server.",
  "error.too-slow": "The request took more than {seconds} seconds to arrive. Try again where the signal is better.",
  "error.too-many-streams":
    "Too many pages are open {on, select, link {with this link} game {on this game} other {from this address}}: the limit is {most, number}. Close some of them.",
  "error.too-many-uploads": "Too many files are on their way just now. Try again in a minute.",
  "error.too-intricate":
    "The request holds more than {most, number} {kind, select, values {values} other {lists and objects}}.",
  "error.story-too-long":
    "This campaign has too many rounds on too large a map to be shown round by round. Its log and its record have all of it.",
  "error.too-heavy": "This file takes more memory to read than the server allows for one.",
  "problem.too-detailed":
    "{found, number} {kind, select, corners {corners} other {borders}} in all is over the limit of {most, number}. {kind, select, corners {Give the shapes fewer corners} other {Give the territories fewer neighbours}}",
  "problem.setup-too-large":
    "the map, the players and the rules together are larger than the limit of {megabytes, number} MB",
  "problem.log-too-large": "with this action the log is larger than the limit of {megabytes, number} MB",
  "refusal.too-often":
    "You have done this too many times in this round. It will work again in the next one, and until then the organiser can do it for you.",
  "refusal.log-full":
    "This game’s log is nearly full, and the room that is left is kept for finishing the game. The organiser can end it and go on in a new one.",

  "gone.kept":
    "If it should be here, tell the host: Warroom may have been started on another data folder. This device keeps your links, and they will work again when the game is back.",
  "gone.forget": "Forget this game on this device",

  "delete.title": "Delete this game",
  "delete.hint":
    "The game goes for everyone: its log, the players’ names and links, their lists, photos and addresses for notices. The host has a copy for 30 days, and can bring it back. To keep the story, download the record from the Log page first.",
  "delete.button": "Delete",
  "delete.sure":
    "Delete “{name}” for everyone, with its players’ details? Only the host can bring it back, within 30 days.",
};
