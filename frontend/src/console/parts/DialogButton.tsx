import { useState } from "preact/hooks";
import { Dialog, type DialogProps } from "./Dialog";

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
