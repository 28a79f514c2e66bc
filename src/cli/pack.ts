import { Argument, type Command } from "commander";
import schema from "../../packs/pack.schema.json?raw";
import { own } from "../engine/known.ts";
import { builtPhrase } from "../engine/phrase.ts";
import type { Speaker } from "../messages/speaker.ts";
import { changesIn } from "../packs/changes.ts";
import { PACK_LIMITS } from "../packs/limits.ts";
import { readPack, type HouseRules } from "../packs/read-pack.ts";
import { copyOf, EXAMPLES } from "../packs/shipped.ts";
import { CAMPAIGN_IDS } from "../rules/campaigns.ts";
import { readFile } from "./read-file.ts";

export function readPackFile(file: string, speaker: Speaker, rules?: string): Promise<HouseRules> {
  return readFile(file, PACK_LIMITS.bytes, speaker, (bytes) => readPack(bytes, rules));
}

export function addPack(program: Command, speaker: Speaker): void {
  const { t, say, language } = speaker;
  const pack = program.command("pack").description(t("cli.pack.about"));

  pack
    .command("check")
    .description(t("cli.pack.check"))
    .argument("<file>", t("cli.pack.file"))
    .action(async (file: string) => {
      const house = await readPackFile(file, speaker);
      const changes = changesIn(house, language);
      console.log(t("cli.pack.good", { rules: say(builtPhrase(`${house.rules}.name`)), changes: changes.length }));
      for (const { part, lines } of changes) {
        // A pack's longer texts may hold anything, and a terminal would obey it.
        const words = lines.map((line) => `  ${say(line).replace(/\p{Cc}/gu, " ")}`);
        console.log(["", say(builtPhrase(`pack.part.${part}`)), ...words].join("\n"));
      }
    });

  pack
    .command("copy")
    .description(t("cli.pack.copy"))
    .addArgument(new Argument("<pack>", t("cli.pack.which")).choices([...CAMPAIGN_IDS, ...Object.keys(EXAMPLES)]))
    .action((name: string) => {
      process.stdout.write(own(EXAMPLES, name) ?? copyOf(name, t("pack.copy-comment")));
    });

  pack
    .command("schema")
    .description(t("cli.pack.schema"))
    .action(() => void process.stdout.write(schema));
}
