/** Reads and changes what a sentence says. A path is as in the server's problems, such as `bindings.0.inputs.to`. */
import { at } from "../../../model/collections";
import { byId } from "../desk";
import type { Binding, Block, Body, Catalog, RuleProblem, RuleTemplate, RuleValue } from "../payloads";

export function valueAt(body: Body, path: string): RuleValue | undefined {
  const [head, first = "", kind, key = ""] = path.split(".");
  if (head === "inputs") {
    const constant = body.inputs?.[first];
    return constant === undefined ? undefined : { constant };
  }
  const binding = body.bindings[Number(first)];
  return kind === "inputs" ? binding?.inputs?.[key] : binding?.conditions?.[Number(key)]?.value;
}

export function withValue<B extends Body>(body: B, path: string, value: RuleValue | undefined): B {
  const [head, first = "", kind, key = ""] = path.split(".");
  if (head === "inputs") {
    return { ...body, inputs: withEntry(body.inputs, first, value?.constant) };
  }
  return withBinding(body, Number(first), ({ inputs, conditions = [] }) =>
    kind === "inputs"
      ? { inputs: withEntry(inputs, key, value) }
      : { conditions: conditions.with(Number(key), { ...at(conditions, Number(key)), value }) },
  );
}

export function withBinding<B extends Body>(body: B, index: number, change: (old: Binding) => Partial<Binding>): B {
  const old = at(body.bindings, index);
  return { ...body, bindings: body.bindings.with(index, { ...old, ...change(old) }) };
}

/** Undefined removes the entry. */
export function withEntry<V>(entries: Record<string, V> | undefined, key: string, value: V | undefined) {
  const others = Object.entries(entries ?? {}).filter(([other]) => other !== key);
  return Object.fromEntries(value === undefined ? others : [...others, [key, value]]) as Record<string, V>;
}

export function within(path: string, outer: string): boolean {
  return path === outer || path.startsWith(`${outer}.`);
}

export function aboutSentence({ path }: RuleProblem): boolean {
  return ["pattern", "inputs", "bindings", "template"].some((outer) => within(path, outer));
}

export function preparedFor(catalog: Catalog, pattern: string, action: string) {
  return catalog.prepared.find((each) => each.pattern === pattern && each.action === action);
}

/** The same pattern and actions, with only the values that are prepared for them. */
export function asPrepared({ pattern, bindings }: Body, catalog: Catalog): Body {
  return { pattern, bindings: bindings.map(({ action }) => preparedFor(catalog, pattern, action) ?? { action }) };
}

/** The blanks that a template leaves to its users. */
export function openPaths(body: Body, catalog: Catalog): string[] {
  const blanks = (block: Block | undefined, prefix: string) =>
    block?.inputs.filter(({ editable }) => editable).map(({ id }) => `${prefix}inputs.${id}`) ?? [];
  return [
    ...blanks(byId(catalog.patterns, body.pattern), ""),
    ...body.bindings.flatMap(({ action }, index) => blanks(byId(catalog.actions, action), `bindings.${index}.`)),
  ].filter((path) => valueAt(body, path) === undefined);
}

/** A template's sentence. Its blanks take what an earlier sentence had there, or else what is prepared. */
export function filledIn(template: RuleTemplate, catalog: Catalog, earlier?: Body): Body {
  const { pattern, inputs, bindings } = template;
  const prepared = asPrepared(template, catalog);
  const kept = earlier && {
    ...earlier,
    bindings: bindings.map(({ action }) => earlier.bindings.find((each) => each.action === action) ?? { action }),
  };
  return (template.open ?? []).reduce<Body>(
    (body, path) => withValue(body, path, (kept && valueAt(kept, path)) ?? valueAt(prepared, path)),
    { pattern, inputs, bindings },
  );
}
