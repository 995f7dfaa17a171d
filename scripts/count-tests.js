// `node scripts/count-tests.js FAILED_STEPS REPORT...` prints the closing line of a CI run, and
// exits with its result.
import { readFileSync } from "node:fs";

const [failedSteps = "0", ...files] = process.argv.slice(2);
const reports = files.map((file) => JSON.parse(readFileSync(file, "utf8")));
/** @param {string} field */
const sum = (field) => reports.reduce((total, report) => total + report[field], 0);

// CI installs every toolchain, so there a test that is skipped has failed.
const skipped = sum("numPendingTests");
if (skipped > 0) console.log(`FAILED: ${skipped} of the tests did not run`);
// A step can fail with no failing test, as the linter does. That must not read as "0 failed".
const failed = sum("numFailedTests") + skipped || Number(failedSteps);
console.log(`${sum("numPassedTests")} passed, ${failed} failed`);
process.exitCode = failed === 0 ? 0 : 1;
