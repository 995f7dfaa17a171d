// The entries that are a word and then some text: edit, join and leave.
import { findNamed, refuseName, tidyName } from "../records/names.js";
import { type Bowler, editFrame, join, type Lane, leave, loneBowler, Refusal } from "./lane.js";

export interface Instruction {
  readonly word: string;
  usage(lane: Lane): string;
  apply(lane: Lane, text: string): Lane;
}

/** One bowler's frame on the sheet, counted from 1. */
export interface Box {
  readonly name: string;
  readonly frame: number;
}

export const EDIT: Instruction = {
  word: "edit",
  usage(lane: Lane): string {
    const name = loneBowler(lane) ? "" : `${lane.bowlers[0]?.name} `;
    return `Give the ${name && "bowler, the "}frame and its balls, as in: edit ${name}2 7/`;
  },
  apply(lane: Lane, text: string): Lane {
    const { bowler, frame, marks } = readEdit(lane, text.split(/\s+/)) ?? refuse(lane, EDIT);
    // As at the prompt, a word of 10 is ten pins.
    const balls = marks.flatMap((word) => word.match(/^10$|S\d|\(\d\)|./giu) ?? []);
    return editFrame(lane, bowler, frame, balls);
  },
};

const JOIN: Instruction = {
  word: "join",
  usage: () => "Give the new bowler's name, as in: join Di",
  apply(lane: Lane, text: string): Lane {
    const name = unquoted(text);
    const refusal = name === "" ? JOIN.usage(lane) : refuseName(name);
    if (refusal) throw new Refusal(refusal);
    return join(lane, tidyName(name));
  },
};

const LEAVE: Instruction = {
  word: "leave",
  usage: (lane) => `Give the bowler's name, as in: leave ${lane.bowlers.at(-1)?.name}`,
  apply: (lane, text) => leave(lane, findBowler(lane, text) ?? refuse(lane, LEAVE)),
};

/** The instruction that an entry opens with, by its word or its first letter, and the text after. */
export function instructionIn(entry: string): [Instruction, string] | [] {
  const [first = ""] = entry.split(/\s/, 1);
  const typed = first.toLowerCase();
  const found = [EDIT, JOIN, LEAVE].find(({ word }) => typed === word || typed === word[0]);
  return found ? [found, entry.slice(first.length).trim()] : [];
}

/** The box that an edit is meant for, as soon as enough of it is typed. */
export function boxIn(lane: Lane, text: string): Box | undefined {
  const edit = readEdit(lane, [...text.trim().split(/\s+/), ""]);
  return edit && { name: edit.bowler.name, frame: edit.frame };
}

/** A name may hold spaces and numbers, so it is the longest that fits before a frame and a ball. */
function readEdit(
  lane: Lane,
  words: string[],
): { bowler: Bowler; frame: number; marks: string[] } | undefined {
  for (let at = words.length - 2; at >= 0; at--) {
    const [frame = "", ...marks] = words.slice(at);
    const bowler = findBowler(lane, words.slice(0, at).join(" "));
    if (bowler && /^\d+$/.test(frame)) return { bowler, frame: Number(frame), marks };
  }
  return undefined;
}

function findBowler(lane: Lane, typed: string): Bowler | undefined {
  if (typed === "") return loneBowler(lane);
  return findNamed(lane.bowlers, typed) ?? findNamed(lane.bowlers, unquoted(typed));
}

function unquoted(typed: string): string {
  return typed.replace(/^(["'])(.*)\1$/, "$2");
}

function refuse(lane: Lane, { usage }: Instruction): never {
  const names = lane.bowlers.map(({ name }) => name).join(", ");
  throw new Refusal(usage(lane) + (loneBowler(lane) ? "" : ` (Bowlers: ${names})`));
}
