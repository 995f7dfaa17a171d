import { CSHARP } from "./csharp/csharp.js";
import { JAVA } from "./java/java.js";
import { JAVASCRIPT, TYPESCRIPT } from "./javascript/javascript.js";
import { KOTLIN } from "./kotlin/kotlin.js";
import type { Language } from "./language.js";
import { PHP } from "./php/php.js";
import { PYTHON } from "./python/python.js";
import { RUBY } from "./ruby/ruby.js";

const LANGUAGES: readonly Language[] = [
  PYTHON,
  JAVASCRIPT,
  TYPESCRIPT,
  JAVA,
  CSHARP,
  RUBY,
  PHP,
  KOTLIN,
];

export const LANGUAGE_NAMES = LANGUAGES.map(({ name }) => name)
  .join(", ")
  .replace(/, (?!.*,)/, " or ");

export function languageOf(file: string): Language | undefined {
  return LANGUAGES.find(({ extensions }) => extensions.test(file));
}

/** Whether the tools of some language keep their dependencies or their output in a folder of this name. */
export function holdsNoSource(folder: string): boolean {
  return LANGUAGES.some(({ notSource }) => notSource.includes(folder));
}
