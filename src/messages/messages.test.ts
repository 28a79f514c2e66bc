import { parse, TYPE } from "@formatjs/icu-messageformat-parser";
import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { CAMPAIGN_IDS } from "../rules/campaigns.ts";
import { RULE_SETS } from "../rules/registry.ts";
import { en } from "./en/index.ts";
import { es } from "./es/index.ts";
import { ru } from "./ru/index.ts";
import { chooseLanguage } from "./speaker.ts";
import { SPEAKERS } from "./speakers.ts";

const filesUnder = (folder) => readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`);

function* partsOf(elements) {
  for (const element of elements) {
    yield element;
    for (const option of Object.values(element.options ?? {})) yield* partsOf(option.value);
  }
}
const parts = (message) => [...partsOf(parse(message, { ignoreTag: true }))];
const valuesIn = (message) => {
  const slots = parts(message).filter(({ type }) => type !== TYPE.literal && type !== TYPE.pound);
  return [...new Set(slots.map(({ value }) => value))].sort();
};
const choicesIn = (message) => {
  const selects = parts(message).filter(({ type }) => type === TYPE.select);
  return [...new Set(selects.flatMap(({ options }) => Object.keys(options)))].sort();
};

describe.each([
  ["Spanish", es],
  ["Russian", ru],
])("%s", (_name, catalogue) => {
  test("has every message, with the same values and choices", () => {
    const shape = (messages) =>
      Object.fromEntries(Object.entries(messages).map(([key, text]) => [key, [valuesIn(text), choicesIn(text)]]));
    expect(shape(catalogue)).toEqual(shape(en));
  });

  test("leaves no sentence in English", () => {
    const sentence = (text) =>
      parts(text).some(({ type, value }) => type === TYPE.literal && /\w+ \w+ \w+ \w+/.test(value));
    expect(Object.keys(en).filter((key) => catalogue[key] === en[key] && sentence(en[key]))).toEqual([]);
  });
});

test("no two files of a language give the same key", async () => {
  const files = readdirSync("src/messages/en").filter((name) => name !== "index.ts");
  const modules = await Promise.all(files.map((name) => import(`./en/${name.replace(".ts", "")}.ts`)));
  const keys = modules.flatMap((module) => Object.keys(Object.values(module)[0]));
  expect(keys.sort()).toEqual(Object.keys(en).sort());
});

// The types prove that every other code has its message, but only that a refusal has one in some rule set.
test("every refusal has the common message, or its own in each rule set that can give it", () => {
  function ruleSetsOf(path) {
    const [, folder] = /^src\/(?:rules|web)\/([^/]+)\//.exec(path) ?? [];
    if (folder === "campaign") return CAMPAIGN_IDS;
    return RULE_SETS.has(folder) ? [folder] : [...RULE_SETS.keys()];
  }
  const wanted = filesUnder("src")
    .filter((path) => /\.tsx?$/.test(path) && !/\.test\.|testing/.test(path))
    .flatMap((path) =>
      [...readFileSync(path, "utf8").matchAll(/\brefuse\(\s*"([\w-]+)"/g)].flatMap(([, code]) =>
        ruleSetsOf(path).map((rules) => ({ path, rules, code })),
      ),
    );
  expect(new Set(wanted.map(({ rules }) => rules))).toEqual(new Set(RULE_SETS.keys()));
  expect(wanted.filter(({ rules, code }) => !en[`${rules}.refusal.${code}`] && !en[`refusal.${code}`])).toEqual([]);
});

test("Russian counts in its three forms", () => {
  const forts = (count) => SPEAKERS.ru.t("vogen.line.fortifications", { forts: count });
  expect([1, 2, 5, 21].map(forts)).toEqual(["1 укрепление", "2 укрепления", "5 укреплений", "21 укрепление"]);
});

test("a user's words are never read as a message", () => {
  const name = "<b>{player}</b> '{' $&";
  expect(SPEAKERS.en.t("vogen.fact.passed", { player: name })).toBe(`${name} passes.`);
});

test("the first language that we speak is chosen, and English otherwise", () => {
  expect(chooseLanguage(["fr-FR", " es-MX;q=0.8", "en"])).toBe("es");
  expect(chooseLanguage([undefined, "ru_RU.UTF-8"])).toBe("ru");
  expect(chooseLanguage(["est", "*"])).toBe("en");
});
