import type { BlockOutput, Definition } from "../payloads";
import { typeInWords } from "../sentence/values";
import type { Library } from "./graph/Component";
import { GraphView } from "./graph/GraphView";

/** What a definition takes and gives, and its graph or the event that it sends. */
export function DefinitionView({ definition, library }: { definition: Definition; library: Library }) {
  const { description, inputs, outputs, graph, event, attributes } = definition;
  const typed = (parameters: readonly BlockOutput[]) =>
    parameters.map(({ id, type }) => `${id} (${typeInWords(type)})`).join(", ");
  const facts = {
    Inputs: typed(inputs),
    Outputs: typed(outputs),
    Correlation: graph && (graph.correlation ?? "none: each event stands alone"),
    Window: graph?.window,
    Sends: event,
    With: Object.entries(attributes ?? {})
      .map(([name, expression]) => `${name}: ${expression}`)
      .join("\n"),
  };
  return (
    <div class="stack">
      {description && <p class="muted">{description}</p>}
      <dl class="definition-facts">
        {Object.entries(facts).map(([name, text]) => text && [<dt class="muted">{name}</dt>, <dd>{text}</dd>])}
      </dl>
      {graph && <GraphView {...{ graph, library }} />}
    </div>
  );
}
