export const FRAMES = 10;
export const PINS = 10;
export const PERFECT = 300;

/** Whether a game can be known by this total alone. A 0 stands for a bowler who was absent. */
export function isTotal(text: string): boolean {
  return /^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= PERFECT;
}
