import { z } from "zod";
import { LIMITS } from "../../engine/limits.ts";
import { Count, Id, listOf, Name, SeatSchema } from "../../engine/schemas.ts";
import { MOST_BONUS } from "./overrules.ts";
import { BattleId } from "./schemas.ts";
import { oneLine } from "../../engine/text.ts";

const Territories = listOf(Id, LIMITS.territories);

const Reason = z.string().transform(oneLine).pipe(z.string().min(1).max(LIMITS.textLength));

const newcomer = { ...SeatSchema.omit({ id: true }).shape, player: Id, faction: Id };
const leaving = { player: Id, land: z.enum(["neutral", "garrison"]), volunteer: Id.optional() };
const bonus = { battle: BattleId, player: Id, points: z.int().min(-MOST_BONUS).max(MOST_BONUS) };

export const PeopleActionSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("join"), ...newcomer, territories: Territories }),
  z.object({ type: z.literal("rejoin"), player: Id, territories: Territories }),
  z.object({ type: z.literal("withdraw"), ...leaving }),
  z.object({ type: z.literal("hand-over"), player: Id, name: Name }),
]);
export type PeopleAction = z.infer<typeof PeopleActionSchema>;
export type Withdraw = Extract<PeopleAction, { type: "withdraw" }>;

/** A campaign adds to these what only its own map has. */
export const ChangeSchema = z.discriminatedUnion("what", [
  z.object({ what: z.literal("owner"), territory: Id, owner: Id.nullable() }),
  z.object({ what: z.literal("bonus"), ...bonus }),
]);
export type Change = z.infer<typeof ChangeSchema>;
export type ChangeOf<What extends Change["what"]> = Extract<Change, { what: What }>;

export const OverruleSchema = z.object({ type: z.literal("overrule"), reason: Reason });

export const PeopleFactSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("player-joined"), seat: SeatSchema.extend({ faction: Id, start: Id }) }),
  z.object({ type: z.literal("player-returned"), player: Id }),
  z.object({ type: z.literal("player-withdrew"), ...leaving }),
  z.object({ type: z.literal("seat-handed-over"), player: Id, name: Name, former: Name }),
  z.object({ type: z.literal("battle-forfeited"), player: Id, title: BattleId }),
]);
export type PeopleFact = z.infer<typeof PeopleFactSchema>;

export const OverruleFactSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("overruled"), reason: Reason }),
  z.object({ type: z.literal("owner-set"), territory: Id, owner: Id.nullable() }),
  z.object({ type: z.literal("bonus-given"), ...bonus, title: BattleId, total: Count, reopens: Id.optional() }),
]);
export type OverruleFact = z.infer<typeof OverruleFactSchema>;
