import { readFileSync } from "node:fs";

const testResults = process.argv.slice(2).flatMap((report) => JSON.parse(readFileSync(report, "utf8")).testResults);
const tests = testResults.flatMap((file) => file.assertionResults);
const notRun = tests.filter(({ status }) => status !== "passed");
for (const { status, fullName } of notRun) console.error(`${status}: ${fullName}`);
console.log(`tests: ${tests.length - notRun.length} passed, ${notRun.length} failed`);

// Without PostgreSQL, `npm run test:long` leaves its tests out and still passes.
const hasPostgres = testResults.some((file) => file.name.endsWith(".postgres.test.ts") && file.assertionResults.length);
if (!hasPostgres) console.error("The tests on PostgreSQL did not run.");
process.exit(notRun.length === 0 && hasPostgres ? 0 : 1);
