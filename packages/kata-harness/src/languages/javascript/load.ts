// Loads JavaScript or TypeScript, anew each time.
import { readFileSync } from "node:fs";
import { createRequire, register } from "node:module";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { compileFunction } from "node:vm";
import type { Jiti } from "jiti";
import { MEMORY_MB } from "../memory.js";
import { forgetGlobals, offerGlobals, PEEPHOLE, valuesOf } from "./globals.js";
import { type Exports, exportsOf } from "./members.js";

type Loader = (file: string, source: string) => unknown;

const { cache } = createRequire(import.meta.url);
/** Node never forgets an ES module, so each load has an address of its own, which imports inherit. */
const INHERIT_TURN = `export async function resolve(specifier, context, next) {
  const found = await next(specifier, context);
  const turn = /[?]turn=\\d+$/.exec(context.parentURL ?? "");
  const isOwn = turn && found.url.startsWith("file:") && !found.url.includes("node_modules");
  return isOwn ? { ...found, url: found.url + turn[0] } : found;
}`;

const loaders = new Map<string, Loader>();
const jitis = new Map<string, Jiti>();
let turn = 0;
let turnsAreInherited = false;

/** Loads some files together, so that a class which one imports from another is the same class. */
export async function load(files: readonly string[]): Promise<Exports[]> {
  if (turn > 0 && process.memoryUsage().heapUsed > (MEMORY_MB << 20) / 2)
    throw new Error("Earlier loads have left too little room for another.");
  for (const path in cache) if (!path.includes("node_modules")) delete cache[path];
  turn++;
  forgetGlobals();
  const loaded: Exports[] = [];
  for (const file of files) loaded.push(await loadOne(file));
  return loaded;
}

/**
 * Node is quickest. jiti also loads what Node will not, such as an import with no extension, and
 * says where a broken file is broken. A file that exports nothing is read for what it declares.
 */
async function loadOne(file: string): Promise<Exports> {
  const source = readFileSync(file, "utf8");
  offerGlobals(file, source, (sibling) => scriptByNode(sibling, readFileSync(sibling, "utf8")));
  const attempt = async (...choices: Loader[]): Promise<Exports> => {
    const [loader, ...rest] = choices as [Loader, ...Loader[]];
    try {
      const found = exportsOf(await loader(file, source));
      loaders.set(file, loader);
      return found;
    } catch (error) {
      if (rest.length === 0) throw error;
      return attempt(...rest);
    }
  };
  const known = loaders.get(file);
  if (known) return attempt(known);
  const found = await (/js$/.test(file) ? attempt(byNode, byJiti) : attempt(byJiti));
  return Object.keys(found.values).length > 0 ? found : attempt(scriptByNode, scriptByJiti);
}

async function byNode(file: string, source: string): Promise<unknown> {
  if (!/\.mjs$/.test(file) && !/^\s*(?:import|export)[\s{*]|[;}]\s*export\s/m.test(source)) {
    return { default: createRequire(file)(file) };
  }
  // The hook costs a thread, which a file that imports nothing of its own can do without.
  if (!turnsAreInherited && /\bfrom\s*["']\./.test(source)) {
    register(`data:text/javascript,${encodeURIComponent(INHERIT_TURN)}`);
    turnsAreInherited = true;
  }
  return import(`${pathToFileURL(file)}?turn=${turn}`);
}

async function byJiti(file: string): Promise<unknown> {
  return (await jitiFor(file)).import(file);
}

function scriptByNode(file: string, source: string): Record<string, unknown> {
  const exports = {};
  const script = compileFunction(source + PEEPHOLE, ["exports", "require", "module"], {
    filename: file,
  });
  script(exports, createRequire(file), { exports });
  return valuesOf(source, exports);
}

async function scriptByJiti(file: string, source: string): Promise<unknown> {
  const options = { filename: file, async: true, forceTranspile: true };
  return valuesOf(source, await (await jitiFor(file)).evalModule(source + PEEPHOLE, options));
}

async function jitiFor(file: string): Promise<Jiti> {
  const { createJiti } = await import("jiti");
  // Babel would make every file a strict module. JavaScript is one only if it imports or exports.
  const sourceType = /js$/.test(file) ? "unambiguous" : "module";
  // The driver runs in a scratch folder, so the cache goes with that.
  const options = { fsCache: resolve("jiti"), transformOptions: { babel: { sourceType } } };
  let jiti = jitis.get(file);
  try {
    jiti ??= createJiti(file, { ...options, tsconfigPaths: true });
  } catch {
    // A tsconfig.json may extend a package that is not installed.
    jiti = createJiti(file, options);
  }
  jitis.set(file, jiti);
  return jiti;
}
