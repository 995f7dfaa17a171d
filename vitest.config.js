// Shared by every package. The JSON report is what .ci/run counts.
export default {
  test: {
    reporters: ["default", "json"],
    outputFile: ".reports/test.json",
    // Most tests wait on other processes, so they are worth running side by side on any machine.
    maxWorkers: "150%",
    testTimeout: 120_000,
    hookTimeout: 300_000,
  },
};
