import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { Failure } from "../../../parts/Failure";
import { useFocus } from "../../../parts/focus";
import type { Application, Blocks, Catalog } from "../../payloads";
import { Stopped } from "../Stopped";
import { type Change, useSaving } from "./saving";

export interface FormProps<T> {
  application: Application;
  route: string;
  blocks: Blocks;
  catalog: Catalog;
  /** Undefined for a new one. */
  item: T | undefined;
  onDone(): void;
}

interface ItemProps extends Pick<FormProps<unknown>, "route" | "onDone"> {
  noun: string;
  change: Change;
  fields: ComponentChildren;
  /** Below the fields, and outside their form, since a sentence has dialogs with forms of their own. */
  children?: ComponentChildren;
}

/** The frame of a form for one building block, which saves or removes it. */
export function ItemForm({ route, onDone, noun, change, fields, children }: ItemProps) {
  const { save, busy, failure, doubts } = useSaving(route, onDone);
  const [removing, setRemoving] = useState(false);
  const heading = useFocus<HTMLHeadingElement>();
  const form = useId();
  const submit = (event: Event) => {
    event.preventDefault();
    setRemoving(false);
    save(change);
  };
  const remove = () => (removing ? save({ ...change, after: undefined }) : setRemoving(true));
  return (
    <section class="card stack roomy wizard">
      <h2 tabIndex={-1} ref={heading}>
        {change.before ? "Edit the" : "A new"} {noun}
      </h2>
      <form class="stack roomy" id={form} onSubmit={submit}>
        {fields}
      </form>
      {children}
      {doubts?.overtaken && (
        <p class="banner warning" role="alert">
          Someone else has saved this {noun} meanwhile. What you entered is still here, and saving it replaces theirs.
        </p>
      )}
      <Stopped rules={doubts?.stopped ?? []} />
      <Failure of={failure} lead="Nothing is changed" />
      <div class="toolbar form-footer">
        <button type="button" class="button quiet" onClick={onDone}>
          Cancel
        </button>
        <span class="grow" />
        {change.before && (
          <button type="button" class="button" aria-live="polite" onClick={remove}>
            {!removing ? "Remove" : doubts ? "Remove anyway" : "Really remove"}
          </button>
        )}
        <button type="submit" form={form} class="button primary" aria-busy={busy}>
          {doubts && !removing ? "Save anyway" : "Save"}
        </button>
      </div>
    </section>
  );
}
