// The languages that have no driver. A solution in one is checked as a program.
import { extname } from "node:path";
import { packageFile } from "./language.js";

interface Undriven {
  readonly name: string;
  readonly extensions: readonly string[];
  readonly example?: Example;
}

/** A project among the examples, with an adapter to copy. */
interface Example {
  readonly folder: string;
  /** Its path in that project, and in any other. */
  readonly adapter: string;
  /** A command of its own, since a first build may take longer than a game is allowed. */
  readonly build: string;
  readonly program: string;
}

const GO: Example = {
  folder: "go",
  adapter: "cmd/adapter/main.go",
  build: "go build ./cmd/adapter",
  program: "./adapter",
};
const RUST: Example = {
  folder: "rust",
  adapter: "src/bin/adapter.rs",
  build: "cargo build",
  program: "target/debug/adapter",
};
const CPP: Example = {
  folder: "cpp",
  adapter: "adapter.cpp",
  build: "c++ -o adapter adapter.cpp",
  program: "./adapter",
};

const UNDRIVEN: readonly Undriven[] = [
  { name: "Go", extensions: [".go"], example: GO },
  { name: "Rust", extensions: [".rs"], example: RUST },
  { name: "C++", extensions: [".cpp", ".cc", ".cxx", ".hpp", ".hh"], example: CPP },
  { name: "C or C++", extensions: [".h"], example: CPP },
  { name: "C", extensions: [".c"] },
  { name: "Ada", extensions: [".adb"] },
  { name: "awk", extensions: [".awk"] },
  { name: "Clojure", extensions: [".clj", ".cljs", ".cljc"] },
  { name: "COBOL", extensions: [".cob", ".cbl"] },
  { name: "CoffeeScript", extensions: [".coffee"] },
  { name: "Crystal", extensions: [".cr"] },
  { name: "Dart", extensions: [".dart"] },
  { name: "Elixir", extensions: [".ex", ".exs"] },
  { name: "Elm", extensions: [".elm"] },
  { name: "Erlang", extensions: [".erl"] },
  { name: "F#", extensions: [".fs", ".fsx"] },
  { name: "Fortran", extensions: [".f90"] },
  { name: "Groovy", extensions: [".groovy"] },
  { name: "Haskell", extensions: [".hs", ".lhs"] },
  { name: "Julia", extensions: [".jl"] },
  { name: "Lisp", extensions: [".lisp", ".el"] },
  { name: "Lua", extensions: [".lua"] },
  { name: "Nim", extensions: [".nim"] },
  { name: "Objective-C or MATLAB", extensions: [".m"] },
  { name: "OCaml", extensions: [".ml"] },
  { name: "Pascal", extensions: [".pas"] },
  { name: "Perl or Prolog", extensions: [".pl", ".pm"] },
  { name: "PowerShell", extensions: [".ps1"] },
  { name: "R", extensions: [".r"] },
  { name: "Scala", extensions: [".scala"] },
  { name: "Scheme or Racket", extensions: [".scm", ".rkt"] },
  { name: "shell script", extensions: [".sh", ".bash"] },
  { name: "Smalltalk", extensions: [".st"] },
  { name: "Swift", extensions: [".swift"] },
  { name: "Visual Basic", extensions: [".vb"] },
  { name: "Zig", extensions: [".zig"] },
];

export function undrivenOf(file: string): Undriven | undefined {
  const extension = extname(file).toLowerCase();
  return UNDRIVEN.find(({ extensions }) => extensions.includes(extension));
}

/** `subject` is the file or the folder, as a sentence starts with it. */
export function howToCheck(subject: string, { name, example }: Undriven): string {
  const lines = [
    `${subject} is in ${name}, which is checked as a program: tenpin-kata -- PROGRAM`,
    "The program reads a game from each line of stdin, and prints its score.",
  ];
  if (!example) return lines.join("\n");
  const { folder, adapter, build, program } = example;
  return [
    ...lines,
    "",
    `Copy this one to ${adapter} in your project, and make it call your code:`,
    `  ${packageFile(`examples/${folder}/${adapter}`)}`,
    "",
    "Then run there:",
    `  ${build}`,
    `  tenpin-kata --spelling pins -- ${program}`,
  ].join("\n");
}
