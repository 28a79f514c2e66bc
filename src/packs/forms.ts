import { jsonSchemaOf, type JsonSchema } from "../engine/json-schema.ts";
import { own } from "../engine/known.ts";
import { campaignOf } from "../rules/campaigns.ts";

export type Table = Record<string, unknown>;

export function isTable(value: unknown): value is Table {
  return typeof value === "object" && value !== null && Object.getPrototypeOf(value) === Object.prototype;
}

const forms = new Map<string, JsonSchema>();

/** A campaign's files as JSON Schema, which is easier to walk than zod's. */
export function formOf(rules: string): JsonSchema {
  const form = forms.get(rules) ?? jsonSchemaOf(campaignOf(rules).packFile.schema);
  forms.set(rules, form);
  return form;
}

export const choicesIn = (form: JsonSchema | undefined): JsonSchema[] => (form ? [form, ...(form.anyOf ?? [])] : []);

export function formAt(form: JsonSchema | undefined, step: PropertyKey): JsonSchema | undefined {
  const inner = choicesIn(form).map(({ items, properties = {}, additionalProperties }): unknown =>
    typeof step === "number" ? items : (own(properties, String(step)) ?? additionalProperties),
  );
  return inner.find(isTable);
}

export function settingsIn(form: JsonSchema | undefined): string[] {
  return choicesIn(form).flatMap(({ properties = {} }) => Object.keys(properties));
}

export function isText(form: JsonSchema | undefined): boolean {
  return settingsIn(form).includes("en");
}

/** Conditions are not: half of a club's and half of the shipped one would mean neither. */
export function isMerged(form: JsonSchema | undefined): boolean {
  return form?.type === "object" && !settingsIn(form).includes("startedHere");
}
