import { describe, expect, test } from "vitest";
import { applyEntry, startGame } from "../../../club/game.ts";
import { judge, nextEntry, viewOf } from "../../../engine/game.ts";
import { listedDice } from "../../../engine/dice.ts";
import { pick, seededRandom } from "../../../engine/random.ts";
import { parseRecord } from "../../../record/record.ts";
import { makeNarrator } from "../../../messages/narrator.ts";
import { SPEAKERS } from "../../../messages/speakers.ts";
import { RULE_SETS } from "../../../rules/registry.ts";
import { forms as ghosts } from "../../ghosts/Amend.tsx";
import { forms as iten } from "../../iten/amend/Amend.tsx";
import { forms as vogen } from "../../vogen/Amend.tsx";
import { formsAt } from "./forms.ts";
import { answersIn } from "./questions.ts";

const FORMS = { vogen, ghosts, iten };
const FACES = Array.from({ length: 60 }, (_, die) => ((die * 5) % 6) + 1);
const play = (game, action, dice = FACES) => judge(game, action, listedDice(dice, "imported"));

/** The game before each action of a demo, with that action. */
function demoOf(id) {
  const rules = RULE_SETS.get(id);
  const record = rules.demo(seededRandom(id), "en");
  let next = startGame(parseRecord({ ...record, actions: [] }, RULE_SETS));
  return record.actions.map(({ dice, ...action }) => {
    const game = next;
    next = applyEntry(game, nextEntry(game, play(game, action, dice), {}));
    return { game, action };
  });
}

function formsIn(game) {
  const { rules: guide, setup } = game;
  const position = guide.makePosition(viewOf(game, { role: "organiser" }));
  const view = guide.parsePosition(setup, position);
  const narrator = makeNarrator(SPEAKERS.en, guide, view);
  return formsAt({ guide, setup, position, view, narrator }, SPEAKERS.en, FORMS[guide.id]);
}

/** The form, opened on this action, gives one that the server reads and that does the same. */
function expectToEnter(game, action, forms = formsIn(game)) {
  const entered = forms.get(action.type)?.(answersIn(action));
  expect(entered?.action, JSON.stringify(action)).toBeDefined();
  const sent = game.rules.schemas.action.parse(JSON.parse(JSON.stringify(entered.action)));
  expect(play(game, sent).facts).toEqual(play(game, action).facts);
  expect(entered.questions.filter(({ label }) => label.startsWith("amend."))).toEqual([]);
  expect(SPEAKERS.en.has(`amend.do.${action.type}`), action.type).toBe(true);
}

test.each(Object.keys(FORMS))("%s: what was played, and whatever else was legal, can be entered", (id) => {
  const random = seededRandom(id);
  const steps = demoOf(id);
  expect(steps.length).toBeGreaterThan(5);
  for (const { game, action } of steps.slice(-50)) {
    const forms = formsIn(game);
    const view = viewOf(game, { role: "referee" });
    const others = game.setup.players.flatMap(({ id }) => game.rules.candidates(view, id));
    const types = [...new Set(others.map(({ type }) => type))];
    const oneOfEach = types.map((type) =>
      pick(
        others.filter((each) => each.type === type),
        random,
      ),
    );
    for (const each of [action, ...oneOfEach]) expectToEnter(game, each, forms);
  }
});

describe.each(["vogen", "ghosts"])("%s: the organiser's own", (id) => {
  const steps = demoOf(id);
  const { game } = steps[0];
  const [first, second] = game.setup.players;
  const { value: free } = formsIn(game)
    .get("join")({ faction: first.faction })
    .questions.find(({ key }) => key === "territories").rows[0][0];
  const overrule = (change) => ({ type: "overrule", change, reason: "A slip" });
  const newcomer = { type: "join", player: "x9", name: "Zoe", faction: first.faction, territories: [free] };
  const own = id === "vogen" ? { what: "forts", forts: 1 } : { what: "feature", feature: "ruins", present: true };

  test.each([
    newcomer,
    { ...newcomer, colour: "#123456", team: "T", teamName: "Север" },
    { type: "withdraw", player: first.id, land: "neutral" },
    { type: "withdraw", player: first.id, land: "garrison", volunteer: second.id },
    { type: "hand-over", player: second.id, name: "Zoe" },
    overrule({ what: "owner", territory: free, owner: first.id }),
    overrule({ ...own, territory: free }),
  ])("$type can be entered", (action) => expectToEnter(game, action));

  test("a return and a bonus can be entered", () => {
    const gone = applyEntry(
      game,
      nextEntry(game, play(game, { type: "withdraw", player: first.id, land: "neutral" }), {}),
    );
    expectToEnter(gone, { type: "rejoin", player: first.id, territories: [free] });
    const { game: atWar, action } = steps.find(({ action }) => action.type === "report" && action.winner);
    expectToEnter(atWar, overrule({ what: "bonus", battle: action.battle, player: action.winner, points: -50 }));
  });

  test("only what was possible then is offered", () => {
    const types = [...formsIn(game).keys()];
    expect(types.filter((type) => ["report", "end-round", "rejoin", "roll-off"].includes(type))).toEqual([]);
  });
});

test("a draw takes its real scores, and is no action until it has both", () => {
  const { game, action } = demoOf("vogen").find(({ action }) => action.type === "report");
  const { attacker, defender } = game.state.battles.find(({ id }) => id === action.battle);
  const draw = { type: "report", battle: action.battle, draw: true };
  expectToEnter(game, { ...draw, victoryPoints: { [attacker]: 812.5, [defender]: 790 } });
  expectToEnter(game, { type: "roll-off", battle: action.battle });
  for (const score of ["", "-1"]) {
    const answers = answersIn({ ...draw, victoryPoints: { [attacker]: 5, [defender]: score } });
    expect(formsIn(game).get("report")(answers).action).toBeUndefined();
  }
});

test("a meeting takes who was absent", () => {
  const { game } = demoOf("ghosts").find(({ action }) => action.type === "close-battles");
  expectToEnter(game, { type: "close-battles", absent: game.setup.players.slice(1, 3).map(({ id }) => id) });
});
