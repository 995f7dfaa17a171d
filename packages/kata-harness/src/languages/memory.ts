// What a driver lets a solution use. The sooner that an endless loop fills it, the sooner it is told.

/** A script may load packages. */
export const MEMORY_MB = 256;
/** Compiled code is built with none, and its runtime spends seconds on a larger heap before it gives up. */
export const COMPILED_MEMORY_MB = 128;
