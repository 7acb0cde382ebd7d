import { useState } from "preact/hooks";
import { useTask } from "../../../parts/task";
import { get, Refusal, sendJson } from "../../../server/request";
import type { Blocks, PreparedBinding, RuleProblem, StoppedRule } from "../../payloads";

export type Kind = "patterns" | "actions" | "prepared" | "templates";
export type Item<K extends Kind = Kind> = Blocks[K][number];

/** One block is added, replaced or removed. */
export interface Change {
  kind: Kind;
  before: Item | undefined;
  after: Item | undefined;
}

export function keyOf(item: { id: string } | PreparedBinding): string {
  return "id" in item ? item.id : `${item.pattern} ${item.action}`;
}

/** An id made from a name, which none of the others has. */
export function freshId(name: string, others: readonly { id: string }[]): string {
  const words = name
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .match(/[a-z][a-z0-9]*/g) ?? ["block"];
  const stem = words.slice(0, 6).join("-");
  let id = stem;
  for (let number = 2; others.some((other) => other.id === id); number++) {
    id = `${stem}-${number}`;
  }
  return id;
}

/**
 * Saves a change into the blocks as they are now, so that work on other blocks and on rules never gets in its way.
 * If it would stop rules, or replace somebody's change to the same block, it first only says so.
 */
export function useSaving(route: string, onSaved: () => void) {
  const task = useTask();
  const [doubts, setDoubts] = useState<{ subject: string; stopped: StoppedRule[]; overtaken: boolean }>();
  const attempt = async ({ kind, before, after }: Change) => {
    const present = await get<Blocks>(`${route}/blocks`);
    const { version, patterns, actions, prepared, templates } = present;
    const items: Item[] = present[kind];
    const index = items.findIndex((item) => keyOf(item) === keyOf(before ?? after ?? item));
    const changed = items.toSpliced(index < 0 ? items.length : index, 1, ...(after ? [after] : []));
    const blocks = { version, patterns, actions, prepared, templates, [kind]: changed };
    const verdict = await sendJson<{ problems: RuleProblem[]; stopped: StoppedRule[] }>(
      "POST",
      `${route}/blocks-check`,
      blocks,
    );
    const [first] = verdict.problems;
    if (first) {
      throw new Refusal(400, { message: first.message, problems: verdict.problems });
    }
    const overtaken = JSON.stringify(items[index]) !== JSON.stringify(before);
    const subject = JSON.stringify([after, items[index], verdict.stopped]);
    if ((overtaken || verdict.stopped.length > 0) && subject !== doubts?.subject) {
      setDoubts({ subject, stopped: verdict.stopped, overtaken });
      return;
    }
    await sendJson("PUT", `${route}/blocks`, blocks);
    onSaved();
  };
  return { ...task, doubts, save: (change: Change) => task.run(() => attempt(change)) };
}
