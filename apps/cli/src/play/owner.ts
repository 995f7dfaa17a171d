// Which process is playing a lane, so that another can tell whether it still is.
import { hostname, uptime } from "node:os";

/** A clock that is corrected seems to move the moment at which the machine started. */
const DRIFT_MS = 60_000;

/** A process's number means nothing on another machine, or after a restart. */
export interface Owner {
  readonly pid: number;
  readonly host: string;
  readonly booted: number;
}

export function thisProcess(): Owner {
  return { pid: process.pid, host: hostname(), booted: Math.round(Date.now() - uptime() * 1000) };
}

export function isStillPlaying({ pid, host, booted }: Owner): boolean {
  const here = thisProcess();
  if (host !== here.host || Math.abs(booted - here.booted) > DRIFT_MS || pid === here.pid) {
    return false;
  }
  try {
    return process.kill(pid, 0);
  } catch (error) {
    // Another user's process is there, though we may not signal it.
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}
