import type { Rule, RuleDraft } from "../payloads";
import { STATES } from "../schedule";
import { Clauses } from "../sentence/Wording";

interface ConflictProps {
  /** Null if it has been deleted. */
  stored: Rule | null;
  draft: RuleDraft;
  onChange(draft: RuleDraft): void;
}

/** Somebody else was quicker. The draft stays as it is until its author chooses. */
export function Conflict({ stored, draft, onChange }: ConflictProps) {
  return (
    <div class="stack banner warning conflict" role="alert">
      <p>
        <strong>
          {stored
            ? `${stored.changedBy ?? "Someone"} has changed this rule since you opened it.`
            : "This rule has been deleted, or hidden from you, since you opened it."}
        </strong>{" "}
        All that you entered is still here.
      </p>
      {stored && (
        <div class="card">
          <p class="muted">
            It is now called “{stored.name}”, is {STATES[stored.state].toLowerCase()}, belongs to {stored.owner}, and
            reads:
          </p>
          <Clauses of={stored.clauses} />
        </div>
      )}
      <div class="wrap">
        <button
          type="button"
          class="button"
          onClick={() => onChange({ ...draft, version: stored?.version, owner: stored?.owner })}
        >
          {stored ? "Keep mine, to replace theirs" : "Keep mine, as a new rule"}
        </button>
        {stored && (
          <button type="button" class="button" onClick={() => onChange(stored)}>
            Drop mine and go on with theirs
          </button>
        )}
      </div>
    </div>
  );
}
