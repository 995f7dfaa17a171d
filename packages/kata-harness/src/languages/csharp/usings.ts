// What the rest of a project would have supplied to its files: its usings, and its namespaces.
import { dirname } from "node:path";
import { findAbove, readSettings } from "../above.js";
import { needsOf, type Unit } from "../needs.js";

const IMPLICIT = ["Collections.Generic", "IO", "Linq", "Threading", "Threading.Tasks"];
/** A file's project, and the properties that it shares with others. */
export const SETTINGS = [/\.csproj$/, /^Directory\.Build\.props$/];

/** Source that stands in for the rest of the project, and the files to compile with it. */
export function settingFor(
  units: readonly Unit[],
  project: readonly Unit[],
): { lines: string[]; files: string[] } {
  const usings = usingsOf(units, project);
  // A static using or an alias needs its type, which no file may name.
  const text = usings.filter((using) => /^static\s|=/.test(using)).join();
  const [, ...named] = needsOf({ ...(units[0] as Unit), text, declares: [] }, project);
  const all = [...new Set([...units, ...named])];
  const own = writtenIn(all);
  const spaces = new Set(project.map(({ space }) => space).filter(Boolean));
  const lines = [
    ...usings.filter((using) => !own.includes(using)).map((using) => `global using ${using};`),
    ...[...spaces].map((space) => `namespace ${space} {}`),
  ];
  return { lines, files: all.map(({ copy }) => copy) };
}

/** Such as "System.Text" and "static System.Math". */
function usingsOf(units: readonly Unit[], project: readonly Unit[]): string[] {
  const known = project.flatMap(({ space, declares }) =>
    space ? [space, ...declares.map((name) => `${space}.${name}`)] : declares,
  );
  // No package is restored, so a using of one, such as Xunit, would cost a second compile.
  const isAtHand = (using: string): boolean => {
    const name = using.replace(/^static\s+|^.*=\s*|global::|<.*|\s+$/g, "");
    return /^System\b/.test(name) || known.includes(name);
  };
  const settings = new Set(
    units.flatMap(({ file }) => SETTINGS.flatMap((name) => findAbove(name, dirname(file)) ?? [])),
  );
  const named = [...writtenIn(project), ...[...settings].flatMap(usingsIn)].filter(isAtHand);
  return [...new Set(["System", ...IMPLICIT.map((name) => `System.${name}`), ...named])];
}

/** Each on one line, since an error names it by that. */
function writtenIn(units: readonly Unit[]): string[] {
  return units
    .flatMap(({ text }) => text.match(/(?<=\bglobal\s+using\s+)\S[^;]*/g) ?? [])
    .map((using) => using.replace(/\s+/g, " "));
}

function usingsIn(settings: string): string[] {
  const text = readSettings(settings).replace(/<!--.*?-->/gs, "");
  return (text.match(/<Using\s(?:[^>]*\/>|.*?<\/Using>)/gs) ?? []).flatMap((item) => {
    // MSBuild lets each of these be an attribute or an element.
    const [names = "", alias, isStatic] = ["Include", "Alias", "Static"].map(
      (key) => new RegExp(`\\b${key}(?:\\s*=\\s*["']|>)([^"'<]*)`).exec(item)?.[1],
    );
    const before = alias ? `${alias} = ` : /true/i.test(isStatic ?? "") ? "static " : "";
    const plain = names.replaceAll("&lt;", "<").replaceAll("&gt;", ">");
    return plain.split(";").map((name) => before + name.trim());
  });
}
