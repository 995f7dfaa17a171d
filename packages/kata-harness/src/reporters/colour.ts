import picocolors from "picocolors";
import type { Style } from "./reporter.js";

export function coloured(text: string, { colour }: Style): string {
  const { green, red } = picocolors.createColors(colour);
  return text.replaceAll("✓", green("✓")).replaceAll("✗", red("✗"));
}

export function bold(text: string, { colour }: Style): string {
  return picocolors.createColors(colour).bold(text);
}
