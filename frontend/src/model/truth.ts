import type { Values } from "./data";

/** Something that a simulator made happen. */
export interface Truth {
  name: string;
  start: number;
  /** Infinite if it lasts. */
  end: number;
  /** Each holds from its time until the next. */
  states: { time: number; values: Values }[];
}

/**
 * Lines belong together if they have one type and agree in the field that is named like it, as a cloud's do. Such a
 * thing ends with a state whose lists are all empty; any other at its `end`, or never.
 */
export function readTruth(lines: readonly Values[]): Truth[] {
  const things = new Map<string, Truth>();
  const counts = new Map<string, number>();
  for (const values of lines) {
    const { type, time, end } = values;
    if (typeof type !== "string" || typeof time !== "number") {
      continue;
    }
    counts.set(type, (counts.get(type) ?? 0) + 1);
    const name = `${type} ${(Object.hasOwn(values, type) ? values[type] : undefined) ?? counts.get(type)}`;
    const thing = things.get(name) ?? { name, start: time, end: Infinity, states: [] };
    const lists = Object.values(values).filter(Array.isArray);
    const gone = lists.length > 0 && lists.every((list) => list.length === 0);
    thing.end = typeof end === "number" ? end : gone ? time : Infinity;
    thing.states.push({ time, values });
    things.set(name, thing);
  }
  return [...things.values()];
}

export function truthAt(truth: Truth, time: number): Values | undefined {
  return time < truth.end ? truth.states.findLast((state) => state.time <= time)?.values : undefined;
}
