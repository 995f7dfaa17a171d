// `node scripts/count-tests.js FAILED_STEPS REPORT...` prints the closing line of a CI run.
import { readFileSync } from "node:fs";

const [failedSteps = "0", ...files] = process.argv.slice(2);
const reports = files.map((file) => JSON.parse(readFileSync(file, "utf8")));
/** @param {string} field */
const sum = (field) => reports.reduce((total, report) => total + report[field], 0);

// A step can fail with no failing test, as the linter does. That must not read as "0 failed".
const failed = sum("numFailedTests") || Number(failedSteps);
const skipped = sum("numPendingTests");
console.log(
  `${sum("numPassedTests")} passed, ${failed} failed${skipped ? `, ${skipped} skipped` : ""}`,
);
