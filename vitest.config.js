// Shared by every kind of test. The JSON report is what .ci/run counts.
import { fileURLToPath } from "node:url";

export default {
  test: {
    reporters: ["default", "json"],
    outputFile: ".reports/test.json",
    maxWorkers: "100%",
    // No test changes a module, so a worker loads each once for all of its files.
    isolate: false,
    // What is built runs several times faster in Node itself than through Vite.
    server: { deps: { external: [/\/dist\//] } },
    // Node reads these certificates at each start, which triples its time. Only an install needs them.
    env: { NODE_EXTRA_CA_CERTS: "", INSTALL_CA_CERTS: process.env.NODE_EXTRA_CA_CERTS ?? "" },
    globalSetup: fileURLToPath(new URL("test/scratch.js", import.meta.url)),
    testTimeout: 120_000,
    hookTimeout: 300_000,
  },
};
