// What a driver lets a solution use. The sooner that an endless loop fills it, the sooner it is told.

/** A script may load packages. */
export const MEMORY_MB = 256;
/** One whose memory is watched may grow by so much as it is loaded, and by `MEMORY_MB` from then on. */
export const LOADING_MB = 1024;
/** Compiled code is built with no packages, and its runtime spends seconds on a larger heap before it gives up. */
export const COMPILED_MEMORY_MB = 128;
