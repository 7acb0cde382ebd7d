import type { ComponentChildren } from "preact";
import type { Named } from "../payloads";

interface ChoicesProps<T> {
  of: readonly T[];
  chosen?: string;
  /** Below the name and the description. */
  more?(thing: T): ComponentChildren;
  /** Why it cannot be chosen, if so. */
  barred?(thing: T): string | undefined;
  onChoose(thing: T): void;
}

/** Cards, of which one click chooses one. */
export function Choices<T extends Named>({ of, chosen, more, barred, onChoose }: ChoicesProps<T>) {
  return (
    <ul class="choices">
      {of.map((thing) => (
        <li key={thing.id}>
          <button
            type="button"
            aria-current={thing.id === chosen}
            disabled={barred?.(thing) !== undefined}
            onClick={() => onChoose(thing)}
          >
            <strong class="choice-name">{thing.name}</strong>
            {more?.(thing)}
            {thing.description && <span class="muted">{thing.description}</span>}
            {barred?.(thing) && <span class="muted">{barred(thing)}</span>}
          </button>
        </li>
      ))}
    </ul>
  );
}
