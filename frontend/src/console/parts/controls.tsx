import { useEffect, useState } from "preact/hooks";
import { formatDuration } from "../../model/format";
import { Failure } from "./Failure";
import { useTask } from "./task";

export function ActionButton({ label, action }: { label: string; action(): Promise<unknown> }) {
  const task = useTask();
  return (
    <>
      <button type="button" class="button" aria-busy={task.busy} onClick={() => task.run(action)}>
        {label}
      </button>
      <Failure of={task.failure} />
    </>
  );
}

/** Copies the address of what is shown. Browsers allow that only on loopback and with TLS; elsewhere it is shown. */
export function CopyLink({ to }: { to: string }) {
  const [outcome, setOutcome] = useState<"copied" | "refused">();
  const address = new URL(to, location.href).href;
  useEffect(() => {
    const timer = setTimeout(() => outcome === "copied" && setOutcome(undefined), 2000);
    return () => clearTimeout(timer);
  }, [outcome]);
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(address);
      setOutcome("copied");
    } catch {
      setOutcome("refused");
    }
  };
  return outcome === "refused" ? (
    <input class="field" readOnly aria-label="Link" value={address} onFocus={(event) => event.currentTarget.select()} />
  ) : (
    <button type="button" class="button" aria-live="polite" onClick={copy}>
      {outcome === "copied" ? "Copied" : "Copy link"}
    </button>
  );
}

interface DurationProps {
  label: string;
  /** In seconds. */
  value: number;
  choices: readonly number[];
  onChange(seconds: number): void;
}

export function DurationChoice({ label, value, choices, onChange }: DurationProps) {
  return (
    <label class="row">
      <span class="muted">{label}</span>
      <select class="field" value={value} onChange={(event) => onChange(Number(event.currentTarget.value))}>
        {[...new Set([...choices, value])]
          .sort((a, b) => a - b)
          .map((seconds) => (
            <option value={seconds}>{formatDuration(seconds)}</option>
          ))}
      </select>
    </label>
  );
}

interface SwitchProps<T> {
  choices: readonly T[];
  value: T;
  onChange(chosen: NoInfer<T>): void;
}

/** One of a few views. */
export function Switch<T extends string>({ choices, value, onChange }: SwitchProps<T>) {
  return (
    <span class="switch">
      {choices.map((each) => (
        <button type="button" aria-pressed={value === each} onClick={() => onChange(each)}>
          {each}
        </button>
      ))}
    </span>
  );
}

export function SearchField({ label, value, onInput }: { label: string; value: string; onInput(text: string): void }) {
  return (
    <input
      class="field search"
      type="search"
      aria-label={label}
      placeholder={label}
      value={value}
      onInput={(event) => onInput(event.currentTarget.value)}
    />
  );
}
