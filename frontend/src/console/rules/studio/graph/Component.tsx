import { byId } from "../../desk";
import type { Definition, Graph, GraphNode } from "../../payloads";

const KINDS: Record<string, [words: string, family: string]> = {
  condition: ["Event condition", "tests"],
  case: ["Event case", "tests"],
  "entity-condition": ["Entity condition", "tests"],
  timer: ["Timer", "waits"],
  scheduler: ["Scheduler", "waits"],
  response: ["Response event", "acts"],
  "entity-action": ["Entity action", "acts"],
  signal: ["Signal", "acts"],
  "sub-pattern": ["Sub-pattern", "embeds"],
};

export interface Library {
  patterns: readonly Definition[];
  onOpen(pattern: Definition): void;
}

export function portKey(id: string, side: "in" | "out", port: string): string {
  return `${side} ${id} ${port}`;
}

/** A box with its input ports on top and its output ports below. Its edges are also told in words. */
export function Component({ node, graph, library }: { node: GraphNode; graph: Graph; library: Library }) {
  const { id, kind, details, inputs, outputs, joins } = node;
  const [words, family] = KINDS[kind] ?? [kind, ""];
  const flags = Object.keys(details).filter((name) => details[name] === "true" && name !== "if");
  const settings = Object.entries(details).filter(([name]) => !flags.includes(name));
  const embedded = (text: string) => (kind === "sub-pattern" ? byId(library.patterns, text) : undefined);
  return (
    <article class={`component ${family}`} aria-label={`${words} ${id}`}>
      <div class="ports inputs">
        {inputs.map((port) => {
          const sources = graph.edges.filter(({ to, input }) => to === id && input === port);
          const join = sources.length > 1 ? (joins?.[port] ?? "and") : undefined;
          return (
            sources.length > 0 && (
              <span class="port" data-key={portKey(id, "in", port)}>
                {port} {join && <b>{join.toUpperCase()}</b>}
                <span class="unseen">: {sources.map(({ from, output }) => `${from} ${output}`).join(", ")}</span>
              </span>
            )
          );
        })}
      </div>
      <p class="eyebrow">{words}</p>
      <p class="wrap">
        <strong>{id}</strong>
        {flags.map((flag) => (
          <span class="chip warning">{flag}</span>
        ))}
      </p>
      <dl>
        {settings.map(([name, text]) => {
          const pattern = embedded(text);
          return (
            <div>
              <dt>{name}</dt>{" "}
              <dd>
                {pattern ? (
                  <button type="button" class="link" onClick={() => library.onOpen(pattern)}>
                    {text}
                  </button>
                ) : (
                  text
                )}
              </dd>
            </div>
          );
        })}
      </dl>
      <div class="ports outputs">
        {outputs.map((port) => (
          <span
            class={graph.edges.some(({ from, output }) => from === id && output === port) ? "port" : "port unused"}
            data-key={portKey(id, "out", port)}
          >
            {port}
          </span>
        ))}
      </div>
    </article>
  );
}
