import type { Roll } from "../engine/dice.ts";
import { rememberRoll, rollsIn, standingEntries } from "../engine/history.ts";
import { phrase, type Phrase } from "../engine/phrase.ts";
import type { GameRecord } from "./record.ts";
import { firstEdited, judgedOtherwise } from "./rejudged.ts";
import { foldImportedLog, replay } from "./replay.ts";
import { facesFrom, hashOfSecret, type Seal } from "../engine/secret-dice.ts";

export interface UnprovedRoll {
  readonly seq: number;
  readonly roll: Roll;
  /** `restored`: it fits a secret that a restore put in the place of the one whose hash was saved. */
  readonly why: Exclude<Roll["source"], "server"> | "unrevealed" | "restored";
}

export interface Verdict {
  readonly proved: number;
  readonly unproved: readonly UnprovedRoll[];
  /** What else could not be proved, though an honest record can have it. */
  readonly doubts: readonly Phrase[];
  /** Any at all means that the record is not what the server wrote. */
  readonly faults: readonly Phrase[];
  /** The seals whose hashes the reader had saved, and how many rolls each proves. */
  readonly vouched: readonly { readonly round: number; readonly proves: number }[];
  /** The entries that today's rules would judge otherwise, which says nothing against the dice. */
  readonly otherwise: readonly number[];
}

/** Checks every roll against its round's secret. `saved` are hashes noted earlier, which a forger cannot rewrite. */
export function verify(record: GameRecord, saved: readonly string[] = []): Verdict {
  const { seals } = record;
  const log = record.log ?? [...replay(record, "")].flatMap(({ entry }) => entry ?? []);
  const { sealedAfter } = foldImportedLog(record, log);
  const standing = standingEntries(log);
  const edited = record.log && firstEdited(record, standing);
  const otherwise = judgedOtherwise(record, standing);
  const vouched = seals.filter(({ hash }) => saved.includes(hash));
  const strays = saved.filter((hash) => !seals.some((seal) => seal.hash === hash));
  const isLost = (hash: string) => seals.some(({ lost }) => lost?.includes(hash));
  const faults = [
    ...strays.filter((hash) => !isLost(hash)).map((hash) => phrase("verify.hash-missing", { hash })),
    ...seals
      .filter(({ hash, secret }) => secret !== undefined && hashOfSecret(secret) !== hash)
      .map(({ round }) => phrase("verify.wrong-secret", { round })),
    ...(edited === undefined ? [] : [phrase("verify.parted", { number: edited })]),
    // Whoever may choose a roll's key may choose its faces.
    ...otherwise.filter(({ differs }) => differs === "keys").map(({ seq }) => phrase("verify.wrong-key", { seq })),
  ];
  const doubts = [
    ...strays.filter(isLost).map((hash) => phrase("verify.hash-lost", { hash })),
    ...otherwise.filter(({ differs }) => differs === "rolls").map(({ seq }) => phrase("verify.other-rolls", { seq })),
  ];

  const provedBy: Seal[] = [];
  const unproved: UnprovedRoll[] = [];
  const earlier = new Map<string, Roll>();
  // An amendment repeats the rolls that it keeps, and striking one out brings back those that it overruled.
  const seen = new Set<string>();
  const signOf = ({ key, source, faces }: Roll) => `${source} ${faces.join("")} ${key}`;
  for (const entry of log) {
    const { seq } = entry;
    // The log itself says which round's secret was in force, so a forger cannot choose among them.
    const round = sealedAfter.findLastIndex((after) => after < seq) + 1;
    const seal = seals.findLast((each) => each.round === round && each.after < seq);
    const isOther = vouched.some((each) => each.round === round) && !vouched.some((each) => each === seal);
    for (const roll of rollsIn(entry)) {
      const first = earlier.get(roll.key);
      const kept = first?.faces.slice(0, roll.faces.length) ?? [];
      const repeats = seen.has(signOf(roll)) || (first && signOf({ ...first, faces: kept }) === signOf(roll));
      rememberRoll(earlier, roll);
      seen.add(signOf(roll));
      if (repeats) continue;
      if (roll.source !== "server") {
        unproved.push({ seq, roll, why: roll.source });
      } else if (isOther && !seal?.lost) {
        faults.push(phrase("verify.other-secret", { seq, round }));
      } else if (seal?.secret === undefined) {
        unproved.push({ seq, roll, why: "unrevealed" });
      } else {
        const due = [...kept, ...facesFrom(seal.secret, roll.key, roll.faces.length).slice(kept.length)].join(" ");
        const found = roll.faces.join(" ");
        if (due !== found) faults.push(phrase("verify.wrong-faces", { seq, found, due }));
        else if (isOther) unproved.push({ seq, roll, why: "restored" });
        else provedBy.push(seal);
      }
    }
  }
  return {
    proved: provedBy.length,
    unproved,
    doubts,
    faults,
    vouched: vouched.map((seal) => ({ round: seal.round, proves: provedBy.filter((each) => each === seal).length })),
    otherwise: otherwise.map(({ seq }) => seq),
  };
}

/** Every hash in some pasted text, however it was spaced or wrapped. */
export function parseHashes(text: string): string[] | undefined {
  const digits = text.toLowerCase().replace(/[\s,;]/g, "");
  return /^([0-9a-f]{64})*$/.test(digits) ? [...(digits.match(/.{64}/g) ?? [])] : undefined;
}
