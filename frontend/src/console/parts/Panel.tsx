import type { ComponentChildren } from "preact";
import { formatNumber } from "../../model/format";
import { Notice } from "../../views/Page";
import { Failure, sentence } from "./Failure";
import type { Polled } from "./polling";

interface PanelProps {
  title: string;
  /** Beside the title. */
  tools?: ComponentChildren;
  children: ComponentChildren;
}

export function Panel({ title, tools, children }: PanelProps) {
  return (
    <section class="card stack" aria-label={title}>
      <div class="toolbar">
        <h2>{title}</h2>
        {tools}
      </div>
      {children}
    </section>
  );
}

/** Shows an answer, or that it is awaited, or why there is none. */
export function Loaded<T>({ from, children }: { from: Polled<T>; children: (value: T) => ComponentChildren }) {
  const { value, failure } = from;
  if (value === undefined) {
    return failure ? (
      <Notice kind="error" title="This could not be loaded">
        {sentence(failure.message)} The console keeps trying.
      </Notice>
    ) : (
      <Notice kind="loading" title="Loading" />
    );
  }
  return (
    <>
      {failure?.status !== 0 && <Failure of={failure} lead="This is out of date" />}
      {children(value)}
    </>
  );
}

/** A row of named figures. */
export function Figures({ of }: { of: Record<string, string | number> }) {
  return (
    <dl class="card figure-row">
      {Object.entries(of).map(([name, figure]) => (
        <div>
          <dt class="muted small">{name}</dt>
          <dd class="figures">{typeof figure === "number" ? formatNumber(figure) : figure}</dd>
        </div>
      ))}
    </dl>
  );
}
