import { useLayoutEffect, useRef } from "preact/hooks";
import { at } from "../../../model/collections";
import { IconButton } from "../../../views/Icon";
import { named, Select } from "../../parts/fields";
import type { BlockOutput, RuleValue } from "../payloads";
import { ValueText } from "./ValueText";

interface ConcatProps {
  pieces: RuleValue[];
  outputs: readonly BlockOutput[];
  onChange(pieces: RuleValue[]): void;
}

/** A text of words and of what the pattern found, in order. */
export function ConcatEditor({ pieces, outputs, onChange }: ConcatProps) {
  const frame = useRef<HTMLDivElement>(null);
  const wanted = useRef<string>();
  useLayoutEffect(() => {
    frame.current?.querySelector<HTMLElement>(wanted.current ?? ":not(*)")?.focus();
    wanted.current = undefined;
  });
  const change = (changed: RuleValue[], focus: string) => {
    wanted.current = focus;
    onChange(changed);
  };
  const add = (piece: RuleValue) => change([...pieces, piece], "li:last-child .field");
  const raise = (index: number) =>
    change(pieces.toSpliced(index - 1, 2, at(pieces, index), at(pieces, index - 1)), `li:nth-child(${index}) .field`);
  return (
    <div class="stack" ref={frame}>
      <ol class="pieces">
        {pieces.map(({ constant, output }, index) => (
          <li class="row">
            {output === undefined ? (
              <input
                class="field"
                aria-label={`Piece ${index + 1}`}
                value={String(constant ?? "")}
                onInput={(event) => onChange(pieces.with(index, { constant: event.currentTarget.value }))}
              />
            ) : (
              <Select
                bare
                label={`Piece ${index + 1}`}
                value={output}
                options={named(
                  outputs.some(({ id }) => id === output) ? outputs : [...outputs, { id: output, name: output }],
                )}
                onChange={(chosen) => onChange(pieces.with(index, { output: chosen }))}
              />
            )}
            <IconButton
              icon="arrow"
              kind="quiet"
              label={`Move piece ${index + 1} up`}
              disabled={index === 0}
              onClick={() => raise(index)}
            />
            <IconButton
              icon="close"
              kind="quiet"
              label={`Remove piece ${index + 1}`}
              onClick={() => change(pieces.toSpliced(index, 1), ".wrap .button")}
            />
          </li>
        ))}
      </ol>
      <div class="wrap">
        <button type="button" class="button" onClick={() => add({ constant: "" })}>
          Add words
        </button>
        <button type="button" class="button" onClick={() => add({ output: at(outputs, 0).id })}>
          Add a finding
        </button>
      </div>
      <p class="preview">
        <ValueText value={{ concat: pieces }} type="string" outputs={outputs} />
      </p>
    </div>
  );
}
