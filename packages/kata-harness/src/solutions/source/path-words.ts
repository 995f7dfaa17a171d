// A path in a sentence. The commonest is a lone dot, which would be lost among the stops.

export function inSentence(path: string): string {
  return path === "." ? "this folder" : path;
}

export function atItsStart(path: string): string {
  return path === "." ? "This folder" : path;
}
