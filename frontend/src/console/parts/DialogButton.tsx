import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Failure } from "./Failure";
import { useTask } from "./task";

interface DialogProps {
  title: string;
  /** On the button that does it. */
  verb: string;
  /** Is given a reader of the form's fields. The dialog stays open if this throws. */
  action(field: (name: string) => string): Promise<unknown>;
  children: ComponentChildren;
}

/** A button that asks before it acts. */
export function DialogButton({ label, primary, ...dialog }: DialogProps & { label: string; primary?: boolean }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class={primary ? "button primary" : "button"} onClick={() => setOpen(true)}>
        {label}…
      </button>
      {open && <Dialog {...dialog} onClose={() => setOpen(false)} />}
    </>
  );
}

function Dialog({ title, verb, action, children, onClose }: DialogProps & { onClose(): void }) {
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
    <dialog class="card" aria-label={title} ref={dialog} onClose={onClose} onKeyDown={(key) => key.stopPropagation()}>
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
