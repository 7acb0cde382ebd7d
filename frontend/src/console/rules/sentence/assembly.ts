import { Refusal } from "../../server/request";
import type { Body, BusinessPattern, Catalog, RuleProblem } from "../payloads";
import { within } from "./body";

/** A sentence that is being worked on. */
export interface Assembly {
  body: Body;
  catalog: Catalog;
  pattern: BusinessPattern;
  problems: readonly RuleProblem[];
  /** If a template locks it: the only paths that may change. */
  open?: readonly string[];
  /** Whether it is to be a template, whose empty blanks are left to its users. */
  template?: boolean;
  /** Whether an empty blank is marked as a fault yet. */
  strict?: boolean;
  check(body: Body): Promise<RuleProblem[]>;
  onChange(body: Body): void;
}

/** Makes a change, but throws if the server finds fault with the place that was changed. */
export async function changeChecked({ check, onChange }: Assembly, body: Body, path: string): Promise<void> {
  // With the server away, nothing typed is turned down. It is checked again before saving.
  const problem = (await check(body).catch(() => [])).find((each) => within(each.path, path));
  if (problem) {
    throw new Refusal(400, { message: problem.message });
  }
  onChange(body);
}
