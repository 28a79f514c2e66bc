import type { Registry, RuleSet } from "../engine/rule-set.ts";
import { ghosts } from "./ghosts/index.ts";
import { iten } from "./iten/index.ts";
import { vogen } from "./vogen/index.ts";

const ALL: RuleSet[] = [vogen, ghosts, iten];

export const RULE_SETS: Registry = new Map(ALL.map((rules) => [rules.id, rules]));
