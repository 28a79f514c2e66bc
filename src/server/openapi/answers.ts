import { z } from "zod";
import { ROLL_SOURCES } from "../../engine/dice.ts";
import { LinkHolderSchema } from "../../club/facts.ts";
import { Id, SeatSchema } from "../../engine/schemas.ts";

// The answers that several routes share. Each may gain fields, so none is closed.

export const Version = z.int().min(0).describe("Grows by one with every accepted change.");
export const Typed = z.looseObject({ type: z.string() });
export const Phrase = z.object({ code: z.string(), values: z.looseObject({}) }).meta({ id: "Phrase" });

export const Position = z
  .looseObject({ round: z.int(), phase: z.string(), turn: z.array(Id), winners: z.array(Id) })
  .meta({ id: "Position", description: "Each rule set adds its own fields." });

const Proposal = z.object({
  id: Id,
  action: Typed,
  subjects: z.array(z.string()),
  by: Id,
  awaits: Id,
  opponents: z.array(Id).optional().describe("In a battle of more than two players: any one of them may confirm."),
  allies: z.array(Id).optional().describe("They may only dispute."),
  disputedBy: Id.optional(),
  disputed: z.boolean(),
  reason: z.string().optional(),
});

const Club = z
  .looseObject({
    proposals: z.array(Proposal),
    arrivals: z.array(z.object({ player: Id, at: z.iso.datetime() })),
    launchOpen: z.boolean(),
    claimed: z.array(Id),
  })
  .meta({ id: "Club", description: "What goes on round the rules. Deadlines, dates and the like appear once used." });

export const Snapshot = z
  .object({ version: Version, position: Position, club: Club })
  .meta({ id: "Snapshot", description: "The game as this viewer may see it." });

export const AcceptedAction = z.object({
  seq: z.int(),
  round: z.int(),
  action: Typed,
  dice: z.array(z.object({ key: z.string(), faces: z.array(z.int()), source: z.enum(ROLL_SOURCES) })),
  facts: z.array(Typed),
});

export const Entry = AcceptedAction.extend({
  at: z.iso.datetime(),
  actor: z.object({ role: z.string(), player: Id.optional() }),
}).meta({ id: "Entry" });

export const About = z.object({
  rules: Id,
  title: z.string().optional(),
  setup: z.looseObject({ players: z.array(SeatSchema) }),
  demo: z.boolean(),
  viewer: LinkHolderSchema,
  address: z.string().optional(),
});

export const Changed = z.object({ version: Version });
export const Nothing = z.object({});

/** What most changes answer. */
export const SNAPSHOT = { 200: Snapshot } as const;
