import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { button, heading, openClub, territory } from "../support/browser.ts";
import { install, pack, prebuiltIn, repositoryIn, run } from "./install.ts";

const folder = mkdtempSync(join(tmpdir(), "warroom-"));
let repository, packed, prebuilt;

beforeAll(async () => {
  [repository, prebuilt] = await Promise.all([repositoryIn(folder), prebuiltIn(folder)]);
  packed = await pack(repository);
}, 600_000);
afterAll(() => rmSync(folder, { recursive: true }));

const blocks = (page, kind) =>
  [...readFileSync(page, "utf8").matchAll(new RegExp(`\`\`\`${kind}\\n(.*?)\`\`\``, "gs"))].map(([, text]) => text);
const warroom = (project, ...args) => run(project, "npm", ["exec", "--no", "--", "warroom", ...args]);

async function playsACampaign(project) {
  const { visit, start, server } = await openClub({ bin: join(project, "node_modules/warroom/dist/cli.js") });
  const game = await start({
    ...JSON.parse(blocks("docs/reference/records.md", "json")[0]),
    options: { rounds: 1 },
    actions: [],
  });
  const phone = await visit(game.link("red"));
  await territory(phone, "hill").click();
  await button(phone, /^Place/)
    .first()
    .click();
  await expect.poll(async () => (await server.api(`/games/${game.id}`, game.tokens.spectator)).body.version).toBe(1);
  await game.act({ type: "pass", player: "blue" });
  await game.act({ type: "end-round" });
  await heading(phone, /red wins/).waitFor();
  expect((await server.api("/openapi.json")).body.info.title).toBe("Warroom");
}

async function runsTheLibrarysExamples(project) {
  const program = blocks("docs/reference/library.md", "ts").join("\n");
  const mistakes = `
    import { startGame } from "warroom";
    const game = startGame({ rules: "vogen", players: [] });
    // @ts-expect-error
    game.apply({ type: "shoot", figure: "a", target: "b" });
    // @ts-expect-error
    game.position().figures;`;
  writeFileSync(join(project, "examples.ts"), program);
  writeFileSync(join(project, "mistakes.ts"), mistakes);
  const tsc = [
    resolve("node_modules/typescript/bin/tsc"),
    "examples.ts",
    "mistakes.ts",
    "--strict",
    "--target",
    "es2022",
  ];
  await run(project, process.execPath, [...tsc, "--module", "preserve", "--moduleResolution", "bundler", "--noEmit"]);
  await run(project, process.execPath, [...tsc, "--module", "nodenext", "--noUncheckedIndexedAccess"]);
  const printed = await run(project, process.execPath, ["examples.js"], { NO_COLOR: "1", FORCE_COLOR: "0" });
  expect(printed.trim().split("\n")).toEqual([...program.matchAll(/; \/\/ (.*)/g)].map(([, said]) => said));
}

async function works(project) {
  await playsACampaign(project);
  await runsTheLibrarysExamples(project);
  const report = JSON.parse(
    await warroom(project, ..."simulate vogen --players 3 --games 4 --workers 2 --json".split(" ")),
  );
  expect(report).toMatchObject({ games: 4 });
}

test("the tarball holds the build and the packs, and no source or test", () => {
  expect(packed.files.filter((path) => !/^(dist|packs)\//.test(path)).sort()).toEqual([
    "LICENSE",
    "README.md",
    "package.json",
  ]);
  expect(packed.files.filter((path) => /(?<!\.d)\.tsx?$|\.map$/.test(path))).toEqual([]);
});

test("what the command and the library import is a dependency, and nothing else is", () => {
  const dist = join(repository.path, "dist");
  const code = readdirSync(dist, { recursive: true }).filter((name) => name.endsWith(".js") && !name.startsWith("web"));
  const imported = code.flatMap((name) =>
    [
      ...readFileSync(join(dist, name), "utf8").matchAll(
        /(?:^import (?:.* from )?|\bimport\()"((?:@[\w-]+\/)?\w[^"/]*)/gm,
      ),
    ].map(([, from]) => from),
  );
  const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));
  expect([...new Set(imported.filter((name) => !isBuiltin(name)))].sort()).toEqual(Object.keys(dependencies).sort());
});

test("installed from the tarball with no scripts it says how to build SQLite, and then it all works", async () => {
  const project = await install(join(folder, "from-tarball"), packed.tarball, {}, "--ignore-scripts");
  const { stderr } = await warroom(project, "serve", "--port", "0").catch((failure) => failure);
  const [, cure] = /^ +npm (rebuild .*)$/m.exec(stderr);
  await run(project, "npm", cure.split(" "), prebuilt);
  await works(project);
});

test("installed from a git URL, it all works", async () => {
  await works(await install(join(folder, "from-git"), repository.url, prebuilt));
});
