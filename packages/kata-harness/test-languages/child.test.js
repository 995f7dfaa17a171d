import { expect, onTestFinished, test, vi } from "vitest";
import { startChild } from "../src/process/child.js";
import { NODE } from "../test/kata.js";

test("a process that cannot be killed is not waited for", async () => {
  const child = startChild([NODE, "-e", "setInterval(() => {}, 1000)"], { stdio: "pipe" });
  const kill = vi.spyOn(process, "kill").mockImplementation(() => {
    throw new Error("EPERM");
  });
  onTestFinished(() => {
    kill.mockRestore();
    child.process.kill("SIGKILL");
  });
  child.allow(1);
  expect(await child.ended).toMatchObject({ death: { kind: "hang" } });
  expect(child.process).toMatchObject({ exitCode: null, signalCode: null });
});
