import { useRef, useState } from "preact/hooks";
import { named, Select, TextField, Tick } from "../../../parts/fields";
import { byId } from "../../desk";
import type { BlockInput, BlockSource, Definition } from "../../payloads";
import { DefinitionView } from "../DefinitionView";
import { InputSettings, isFixed } from "./InputSettings";
import { type FormProps, ItemForm } from "./ItemForm";
import { freshId } from "./saving";

/** A business pattern or a business action: a definition, narrowed and worded for operators. */
export function BlockForm({ kind, ...props }: FormProps<BlockSource> & { kind: "patterns" | "actions" }) {
  const { blocks, catalog, item } = props;
  const definitions = (kind === "patterns" ? blocks.patternDefinitions : blocks.actionDefinitions) ?? [];
  const wording = kind === "patterns" ? "if " : "then ";
  const [block, setBlock] = useState(item ?? { id: "", name: "", definition: definitions[0]?.id ?? "", wording });
  const change = (changed: Partial<BlockSource>) => setBlock({ ...block, ...changed });
  const definition = byId(definitions, block.definition);
  const { inputs = [], signals = [] } = definition ?? {};
  const triggering = block.signals ?? signals;
  const toggle = (signal: string, on: boolean) =>
    change({ signals: signals.filter((each) => (each === signal ? on : triggering.includes(each))) });
  const id = item?.id ?? freshId(block.name, [...blocks[kind], ...catalog[kind], ...definitions]);
  const fields = (
    <>
      <div class="pair">
        <TextField label="Name" required value={block.name} onInput={(name) => change({ name })} />
        <TextField
          label="Description (optional)"
          value={block.description}
          onInput={(description) => change({ description })}
        />
      </div>
      <Select
        label="Built on"
        value={block.definition}
        options={named(definitions)}
        onChange={(chosen) => change({ definition: chosen, inputs: {}, signals: undefined })}
      />
      {definition && (
        <Underlying key={definition.id} definition={definition} patterns={blocks.patternDefinitions ?? []} />
      )}
      {inputs.map((input) => (
        <InputSettings
          key={`${block.definition} ${input.id}`}
          input={input}
          setting={block.inputs?.[input.id] ?? {}}
          onChange={(setting) => change({ inputs: { ...block.inputs, [input.id]: setting } })}
        />
      ))}
      {signals.length > 1 && (
        <fieldset>
          <legend>Fires on</legend>
          {signals.map((signal) => (
            <Tick
              checked={triggering.includes(signal)}
              disabled={triggering.length === 1 && triggering.includes(signal)}
              onChange={(on) => toggle(signal, on)}
            >
              {signal}
            </Tick>
          ))}
        </fieldset>
      )}
      <WordingField
        wording={block.wording}
        blanks={inputs.filter((input) => !isFixed(block.inputs?.[input.id]))}
        onChange={(changed) => change({ wording: changed })}
      />
    </>
  );
  const noun = kind === "patterns" ? "business pattern" : "business action";
  return <ItemForm {...props} {...{ noun, fields }} change={{ kind, before: item, after: { ...block, id } }} />;
}

function Underlying({ definition, patterns }: { definition: Definition; patterns: Definition[] }) {
  const [shown, setShown] = useState(definition);
  return (
    <details onToggle={() => setShown(definition)}>
      <summary>How {shown.name} works</summary>
      <DefinitionView definition={shown} library={{ patterns, onOpen: setShown }} />
    </details>
  );
}

interface WordingProps {
  wording: string;
  blanks: BlockInput[];
  onChange(wording: string): void;
}

function WordingField({ wording, blanks, onChange }: WordingProps) {
  const field = useRef<HTMLInputElement>(null);
  const insert = (id: string) => {
    const input = field.current;
    if (input) {
      input.setRangeText(`{${id}}`, input.selectionStart ?? 0, input.selectionEnd ?? 0, "end");
      input.focus();
      onChange(input.value);
    }
  };
  const missing = blanks.filter(({ id }) => !wording.includes(`{${id}}`));
  return (
    <div class="stack">
      <label class="labelled">
        How it reads in a rule
        <input
          class="field"
          required
          value={wording}
          ref={field}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
      </label>
      {missing.length > 0 && (
        <p class="wrap">
          <span class="muted">It needs a blank for:</span>
          {missing.map(({ id, name }) => (
            <button type="button" class="chip" onClick={() => insert(id)}>
              {name}
            </button>
          ))}
        </p>
      )}
    </div>
  );
}
