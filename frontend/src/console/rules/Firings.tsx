import { formatMoment } from "../../model/format";
import { nameOf } from "./desk";
import type { Firing, Named } from "./payloads";
import { inWords } from "./sentence/values";

const TONES = { delivered: "good", waiting: "warning", failing: "bad", dropped: "bad" } as const;

/** Actions that a rule has run, or would have. */
export function Firings({ of, actions }: { of: readonly Firing[]; actions: readonly Named[] | undefined }) {
  return (
    <ol class="entries firings">
      {of.map(({ time, action, attributes, status, error }) => (
        <li>
          <p class="wrap">
            <span class="grow">
              <span class="figures">{formatMoment(time)} UTC</span>{" "}
              <span class="muted">· {nameOf(actions, action)}</span>
            </span>
            {status && <span class={`chip ${TONES[status]}`}>{status}</span>}
          </p>
          <p class="entry-text">{gist(attributes)}</p>
          {error && <p class="muted small">{error}</p>}
        </li>
      ))}
    </ol>
  );
}

/** A message is told by its text, and anything else by all its attributes. */
function gist(attributes: Firing["attributes"]): string {
  const given = Object.entries(attributes).filter(([, value]) => value !== null && value !== "");
  return typeof attributes.text === "string"
    ? attributes.text
    : given.map(([name, value]) => `${name}: ${inWords(value)}`).join("; ");
}
