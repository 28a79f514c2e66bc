import { phrase, type Phrase, type Refusal, type Values, type After } from "../../../engine/phrase.ts";
import { whyNotAllowed, whyNotInterrupt, type Intent } from "../allowed.ts";
import { BASE, byClub, type Origin } from "../house-rules.ts";
import { allowanceOf } from "../odds/allowance.ts";
import { whyNoSupport } from "../odds/support.ts";
import { ORIGINS } from "../origins.ts";
import { enemiesOf, figureOf, friendsOf, readyFigures, type Fighter, type Skirmish } from "../skirmish.ts";

/** A reminder, or something that only the players can see on the table. */
export interface Prompt extends Phrase, Origin {}

/** Something that a figure might do now. */
export interface Choice {
  readonly intent: Intent;
  readonly refusal?: Refusal;
  readonly prompts: readonly Prompt[];
}

function prompt(name: After<"iten.prompt.">, origin: Origin, values: Values = {}): Prompt {
  return { ...phrase(`iten.prompt.${name}`, values), ...origin };
}

function those(...prompts: (Prompt | false)[]): Prompt[] {
  return prompts.filter((each) => each !== false);
}

/** The enemies whose suppression markers may interrupt a figure's move. */
export function suppressorsOf(game: Skirmish, mover: Fighter): Fighter[] {
  return enemiesOf(game, mover).filter((enemy) => !whyNotInterrupt(game, enemy));
}

/** What happens next. */
export function turnPrompts(game: Skirmish): Prompt[] {
  const { phase, active: player, interruption, options } = game;
  if (phase === "initiative")
    return [options.chooseOrder ? prompt("initiative", byClub("chooseOrder")) : prompt("plain-initiative", BASE)];
  if (player === null) return [];
  if (phase === "choose") return [prompt("choose", byClub("chooseOrder"), { player })];
  if (interruption) {
    const target = interruption.figure;
    const lanes = suppressorsOf(game, figureOf(game, target));
    return [
      ...lanes.map(({ id, gun }) =>
        prompt("interrupt", byClub("suppression"), { figure: id, target, range: gun?.range ?? 0 }),
      ),
      prompt("finish-move", byClub("suppression"), { target }),
    ];
  }
  const ready = readyFigures(game, player);
  const baffled =
    phase === "shooting"
      ? ready.flatMap(({ id, failedToSpot }) => failedToSpot.map((target) => ({ figure: id, target })))
      : [];
  return [
    prompt("alternate", ORIGINS.alternate, { player, count: ready.length }),
    ...baffled.flatMap((values) => [
      prompt("new-target", byClub("hiding"), values),
      prompt("not-again", ORIGINS["hiding-rulings"], values),
    ]),
  ];
}

/** Everything that a figure might do in this phase: a shot or a strike for each target, and the rest once each. */
export function choicesFor(game: Skirmish, figure: string): Choice[] {
  return intentsOf(game, figureOf(game, figure)).map((intent) => ({
    intent,
    refusal: whyNotAllowed(game, intent),
    prompts: promptsFor(game, intent),
  }));
}

function intentsOf(game: Skirmish, actor: Fighter): Intent[] {
  const figure = actor.id;
  const stay = { type: "stay", figure } as const;
  if (game.interruption) return [{ type: "fire-suppression", figure }];
  switch (game.phase) {
    case "movement":
      return [{ type: "move", figure }, { type: "move", figure, cautious: true }, { type: "hide", figure }, stay];
    case "shooting": {
      const shots = enemiesOf(game, actor).map(({ id }): Intent => ({ type: "shoot", figure, target: id }));
      return [...shots, { type: "run", figure }, { type: "suppress", figure }, stay];
    }
    case "melee":
      return [...actor.engagedWith.map((target): Intent => ({ type: "strike", figure, target })), stay];
    default:
      return [];
  }
}

/** Each friend of a shooter, with the reason if it cannot support. Sight and range are for the players to check. */
export function supportersOf(game: Skirmish, figure: string): { figure: string; refusal?: Refusal }[] {
  const shooter = figureOf(game, figure);
  return friendsOf(game, shooter).map((friend) => ({
    figure: friend.id,
    refusal: whyNoSupport(game, shooter, friend),
  }));
}

/** What to check on the table before doing something. */
export function promptsFor(game: Skirmish, intent: Intent): Prompt[] {
  if (intent.type === "hold-fire") return [prompt("assault", ORIGINS.assault)];
  if (!("figure" in intent)) return [];
  const actor = figureOf(game, intent.figure);
  switch (intent.type) {
    case "move":
      return movePrompts(game, actor, intent.cautious === true);
    case "run":
      return those(
        prompt("run", ORIGINS.run, { inches: allowanceOf(game, actor.speed, "run").total }),
        prompt("slows", ORIGINS.slows),
        prompt("run-apart", ORIGINS.engaged),
        game.options.runInSight ? prompt("run-in-sight", byClub("runInSight")) : prompt("run-unseen", BASE),
        ...leavingPrompts(game, actor, false),
      );
    case "hide":
      return [prompt("hide", ORIGINS["in-cover"])];
    case "suppress":
      return those(
        prompt("suppress", byClub("suppression")),
        game.options.hiding && prompt("hidden-ignored", ORIGINS["suppression-rulings"]),
      );
    case "shoot":
      return [...firingPrompts(game, actor, figureOf(game, intent.target)), ...supportPrompts(game, actor)];
    case "fire-suppression":
      if (!game.interruption) return [];
      return [
        ...firingPrompts(game, actor, figureOf(game, game.interruption.figure)),
        prompt("suppression-cost", ORIGINS["keeps-marker"]),
        prompt("may-still-shoot", ORIGINS["suppression-rulings"]),
      ];
    case "stay":
    case "strike":
      return [];
  }
}

function movePrompts(game: Skirmish, mover: Fighter, cautious: boolean): Prompt[] {
  const inches = allowanceOf(game, mover.speed, cautious ? "cautious" : "normal").total;
  return those(
    cautious ? prompt("cautious", byClub("cautiousMove"), { inches }) : prompt("move", ORIGINS.move, { inches }),
    prompt(cautious ? "slows-cautious" : "slows", ORIGINS.slows),
    !cautious &&
      game.options.moveAndShoot &&
      mover.gun !== undefined &&
      prompt("move-and-shoot", byClub("moveAndShoot")),
    ...leavingPrompts(game, mover, cautious),
    ...suppressorsOf(game, mover).map(({ id, gun }) =>
      prompt("draws-fire", byClub("suppression"), { figure: id, target: mover.id, range: gun?.range ?? 0 }),
    ),
    prompt("assault", ORIGINS.assault),
  );
}

function leavingPrompts(game: Skirmish, mover: Fighter, cautious: boolean): Prompt[] {
  const hidden = [mover, ...enemiesOf(game, mover)].filter((each) => each.hidden);
  return those(
    mover.suppressing && !cautious && prompt("loses-suppression", ORIGINS["keeps-marker"], { figure: mover.id }),
    ...hidden.map(({ id }) => prompt("reveal", byClub("hiding"), { figure: id })),
  );
}

function firingPrompts({ options }: Skirmish, shooter: Fighter, target: Fighter): Prompt[] {
  const { id: figure, gun, grit } = shooter;
  if (!gun) return [];
  return those(
    prompt("range", ORIGINS.hit, { range: gun.range }),
    prompt("base-to-base", ORIGINS.sight),
    options.longRange && prompt("long-range", byClub("longRange"), { range: gun.range / 2 }),
    target.hidden && prompt("spot", byClub("hiding"), { figure, target: target.id, needs: grit }),
    shooter.hidden && prompt(gun.sniper ? "sniper" : "firing-reveals", byClub("hiding"), { figure }),
    shooter.suppressing && prompt("loses-suppression", ORIGINS["suppression-rulings"], { figure }),
  );
}

function supportPrompts(game: Skirmish, { id, gun }: Fighter): Prompt[] {
  const count = supportersOf(game, id).filter(({ refusal }) => !refusal).length;
  if (!gun || count === 0) return [];
  return those(
    prompt("support", ORIGINS.torrent, { count }),
    game.options.matchedSupport &&
      prompt("matched-support", byClub("matchedSupport"), { bonus: gun.bonus, grit: gun.grit }),
  );
}
