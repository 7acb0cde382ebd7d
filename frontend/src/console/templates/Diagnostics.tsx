import type { Diagnostic } from "../server/payloads";

export function Diagnostics({ list, onChoose }: { list: readonly Diagnostic[]; onChoose(chosen: Diagnostic): void }) {
  return (
    <ul class="diagnostics">
      {list.map((diagnostic) => (
        <li>
          <button type="button" onClick={() => onChoose(diagnostic)}>
            <span class={`chip ${diagnostic.severity === "error" ? "bad" : "warning"}`}>{diagnostic.severity}</span>{" "}
            <span class="muted figures">{diagnostic.line ? `line ${diagnostic.line}` : diagnostic.position}</span>
            <span class="whole">{diagnostic.message}</span>
            {diagnostic.hint && <span class="whole muted">{diagnostic.hint}</span>}
          </button>
        </li>
      ))}
    </ul>
  );
}
