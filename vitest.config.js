// Shared by every package. The JSON report is what .ci/run counts.
export default {
  test: {
    reporters: ["default", "json"],
    outputFile: ".reports/test.json",
    testTimeout: 120_000,
    hookTimeout: 300_000,
  },
};
