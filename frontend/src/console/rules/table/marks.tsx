import type { Rule } from "../payloads";
import { describePause } from "../schedule";

/** What is special about a rule. */
export function Marks({ rule }: { rule: Rule }) {
  return (
    <>
      {rule.consistency === "warning" && <span class="chip warning">! stopped, needs repair</span>}
      {rule.consistency === "error" && <span class="chip bad">✕ stopped for good</span>}
      {rule.failing && <span class="chip bad">not getting through</span>}
      {rule.template !== undefined && <span class="chip info">template</span>}
      {!rule.writable && <span class="chip">read-only</span>}
    </>
  );
}

export function Schedule({ rule: { schedule, zone, state } }: { rule: Rule }) {
  return (
    <ul class="muted">
      {schedule.map((pause) => (
        <li>{describePause(pause)}</li>
      ))}
      <li>
        Time zone: {zone.replaceAll("_", " ")}
        {state === "active" && ". The pauses count only while the rule is scheduled."}
      </li>
    </ul>
  );
}
