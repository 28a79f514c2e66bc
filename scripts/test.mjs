import { findPostgres } from "./postgres.mjs";
import { runNode, setUp } from "./set-up.mjs";

const [suite, ...filters] = process.argv.slice(2);

setUp();
const { findChromium } = await import("./chromium.mjs");
if (!findChromium()) {
  console.log("The tests need Chrome or Chromium, and found neither. Fetching one (or set CHROMIUM to yours).");
  runNode(["node_modules/playwright-core/cli.js", "install", "chromium"]);
}
if (suite === "long" && !findPostgres()) {
  console.log(
    "PostgreSQL is not installed, so the tests run on SQLite alone. (POSTGRES_BIN names its programs' folder.)",
  );
}
runNode(["node_modules/vitest/vitest.mjs", "run", `--project=${suite === "long" ? "long*" : "!long*"}`, ...filters]);
