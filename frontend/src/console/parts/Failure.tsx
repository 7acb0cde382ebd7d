import type { Refusal } from "../server/request";

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function sentence(text: string): string {
  return text.replace(/^\p{Ll}(?=\p{Ll}*\s)/u, (first) => first.toUpperCase()).replace(/(?<![.?!])$/, ".");
}

/** Why something was refused, if it was. */
export function Failure({ of, lead }: { of: Refusal | undefined; lead?: string }) {
  const first = of?.problem.diagnostics?.[0];
  const place = first?.line === undefined ? "" : `line ${first.line}: `;
  return of ? (
    <p class="banner bad" role="alert">
      {lead && <strong>{lead}. </strong>}
      {sentence(place + of.message)} {first?.hint && sentence(first.hint)}
      {of.problem.problems
        ?.filter(({ message }) => !of.message.includes(message))
        .map(({ message }) => (
          <span class="whole">{sentence(message)}</span>
        ))}
    </p>
  ) : null;
}
