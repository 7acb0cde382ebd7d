import { nameOf } from "../desk";
import type { BlockOutput, RuleValue } from "../payloads";
import { inWords } from "./values";

interface ValueProps {
  value: RuleValue;
  type: string;
  outputs: readonly BlockOutput[];
}

/** A value as it reads in a sentence. */
export function ValueText({ value: { constant, output, expression, concat }, type, outputs }: ValueProps) {
  if (concat) {
    return (
      <span class="entry-text">
        {concat.map((piece) =>
          piece.output === undefined ? (
            String(piece.constant ?? "")
          ) : (
            <ValueText value={piece} {...{ type, outputs }} />
          ),
        )}
      </span>
    );
  }
  if (output !== undefined) {
    return <i class="found">‹{nameOf(outputs, output)}›</i>;
  }
  return expression === undefined ? inWords(constant ?? null, type) : <code>{expression}</code>;
}
