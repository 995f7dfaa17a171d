export { formatCard } from "./card.js";
export { format } from "./format.js";
export { type Ball, type Frame, type Game, newGame, roll } from "./game.js";
export { type Parsed, type ParseOptions, parse } from "./parse.js";
export { BowlingError, type Problem, type ProblemCode, type Span } from "./problem.js";
export { score } from "./score.js";
