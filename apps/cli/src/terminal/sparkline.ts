const BARS = "▁▂▃▄▅▆▇█";

interface Sparkline {
  readonly bars: string;
  /** What the lowest bar and the highest stand for. */
  readonly scale: string;
  /** Where there are more values than columns, a bar is the mean of this many. The last may have fewer. */
  readonly perBar: number;
}

export function sparkline(values: readonly number[], width: number): Sparkline {
  const perBar = Math.ceil(values.length / width);
  const means = Array.from({ length: Math.ceil(values.length / perBar) }, (_, bar) =>
    mean(values.slice(bar * perBar, (bar + 1) * perBar)),
  );
  const [low, high] = [Math.min(...means), Math.max(...means)];
  const barFor = (value: number): string => {
    const height = high > low ? (value - low) / (high - low) : 0.5;
    return BARS.charAt(Math.round(height * (BARS.length - 1)));
  };
  const scale = [...new Set([low, high])].map((end) => `${barFor(end)} is ${end}`).join(", ");
  return { bars: means.map(barFor).join(""), scale, perBar };
}

function mean(values: readonly number[]): number {
  return Math.floor(values.reduce((sum, value) => sum + value, 0) / values.length);
}
