import { printable } from "tenpin-text/printable";
import { Failure } from "../terminal/failure.js";

const LONGEST_NAME = 100;

/** A name as it is saved. */
export function tidyName(name: string): string {
  return name.trim().normalize();
}

/** Equal for two spellings of one bowler. Going through upper case first joins ß with ss. */
export function nameKey(name: string): string {
  const evened = name.replace(/[‘’ʼ´`]/g, "'").replace(/\s+/g, " ");
  return evened.trim().normalize("NFKC").toUpperCase().toLowerCase().normalize();
}

export function findNamed<Named extends { readonly name: string }>(
  among: readonly Named[],
  name: string,
): Named | undefined {
  return among.find((each) => nameKey(each.name) === nameKey(name));
}

/** Why a name cannot be saved, if it cannot. */
export function refuseName(given: string): string | undefined {
  const name = tidyName(given);
  if (name === "") return "A name is needed.";
  if ([...name].length > LONGEST_NAME) return `A name can have at most ${LONGEST_NAME} characters.`;
  if (printable(given) !== given) return "A name cannot hold a tab or a control character.";
  if (/^[=+\-@"]/.test(name)) {
    return `A name cannot start with ${name[0]}, since a spreadsheet would not keep it as text.`;
  }
  return undefined;
}

/** A name from the command line, as it is saved. One that cannot be saved ends the command. */
export function acceptName(given: string): string {
  const refusal = refuseName(given);
  if (refusal) throw new Failure(refusal);
  return tidyName(given);
}
