import { useState } from "preact/hooks";
import type { ApplicationModel, Definition } from "../payloads";
import { DefinitionView } from "./DefinitionView";

interface DefinitionsProps {
  model: ApplicationModel;
  /** Whether the text has mistakes, so that the model is an earlier one. */
  outdated: boolean;
  onReveal(line: number): void;
}

/** One of an application's definitions at a time. Its own come before the ready-made ones. */
export function Definitions({ model, outdated, onReveal }: DefinitionsProps) {
  const [chosen, setChosen] = useState<string>();
  const kinds: [string, Definition[]][] = [
    ["Patterns", model.patternDefinitions],
    ["Infrastructural rules", model.ruleDefinitions],
    ["Actions", model.actionDefinitions],
  ];
  const groups = [true, false]
    .flatMap((own) =>
      kinds.map(([kind, definitions]) => ({
        label: own ? kind : `Ready-made ${kind.toLowerCase()}`,
        entries: definitions
          .filter(({ line }) => Boolean(line) === own)
          .map((definition) => ({ key: `${kind} ${definition.id}`, definition })),
      })),
    )
    .filter(({ entries }) => entries.length > 0);
  const all = groups.flatMap(({ entries }) => entries);
  const shown = all.find(({ key }) => key === chosen) ?? all[0];
  if (!shown) {
    return null;
  }
  const { line } = shown.definition;
  const library = { patterns: model.patternDefinitions, onOpen: ({ id }: Definition) => setChosen(`Patterns ${id}`) };
  return (
    <section class="stack" aria-label="Definitions">
      <h3>Definitions</h3>
      <div class="toolbar">
        <select
          class="field grow"
          aria-label="Definition"
          value={shown.key}
          onChange={(event) => setChosen(event.currentTarget.value)}
        >
          {groups.map(({ label, entries }) => (
            <optgroup label={label}>
              {entries.map(({ key, definition }) => (
                <option value={key}>{definition.name}</option>
              ))}
            </optgroup>
          ))}
        </select>
        {line ? (
          <button type="button" class="button" onClick={() => onReveal(line)}>
            Show in the text
          </button>
        ) : null}
      </div>
      {outdated && <p class="muted small">This is how it was before the mistakes.</p>}
      <DefinitionView definition={shown.definition} library={library} />
    </section>
  );
}
