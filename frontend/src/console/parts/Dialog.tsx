import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Failure } from "./Failure";
import { useTask } from "./task";

export interface DialogProps {
  title: string;
  /** On the button that does it. */
  verb: string;
  /** Is given a reader of the form's fields. The dialog stays open if this throws. */
  action(field: (name: string) => string): Promise<unknown>;
  wide?: boolean;
  children: ComponentChildren;
}

/** A modal form, open for as long as it is rendered. */
export function Dialog({ title, verb, action, wide, children, onClose }: DialogProps & { onClose(): void }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const task = useTask();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const submit = (form: HTMLFormElement) =>
    task.run(async () => {
      const fields = new FormData(form);
      await action((name) => String(fields.get(name) ?? "").trim());
      dialog.current?.close();
    });
  return (
    // Escape closes the dialog, and nothing behind it.
    <dialog
      class={wide ? "card wide" : "card"}
      aria-label={title}
      ref={dialog}
      onClose={onClose}
      onKeyDown={(key) => key.stopPropagation()}
    >
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          submit(event.currentTarget);
        }}
      >
        <h2>{title}</h2>
        {children}
        <Failure of={task.failure} />
        <div class="row dialog-buttons">
          <button type="button" class="button" onClick={() => dialog.current?.close()}>
            Cancel
          </button>
          <button type="submit" class="button primary" aria-busy={task.busy}>
            {verb}
          </button>
        </div>
      </form>
    </dialog>
  );
}
