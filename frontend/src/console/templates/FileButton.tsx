import { useRef } from "preact/hooks";

interface FileProps {
  label: string;
  busy?: boolean;
  onChoose(file: File): void;
}

export function FileButton({ label, busy, onChoose }: FileProps) {
  const input = useRef<HTMLInputElement>(null);
  const choose = (field: HTMLInputElement) => {
    const file = field.files?.[0];
    // So that the same file can be chosen again.
    field.value = "";
    if (file) {
      onChoose(file);
    }
  };
  return (
    <>
      <button type="button" class="button" aria-busy={busy} onClick={() => input.current?.click()}>
        {label}…
      </button>
      <input type="file" hidden ref={input} onChange={(event) => choose(event.currentTarget)} />
    </>
  );
}
