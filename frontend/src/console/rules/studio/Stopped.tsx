import { formatCount } from "../../../model/format";
import { sentence } from "../../parts/Failure";
import type { StoppedRule } from "../payloads";

const MOST_NAMED = 20;

/** The rules that a change would make inconsistent. */
export function Stopped({ rules }: { rules: readonly StoppedRule[] }) {
  return rules.length === 0 ? null : (
    <div class="banner warning" role="alert">
      <strong>
        This stops {formatCount(rules.length, "rule")} until someone repairs or deletes{" "}
        {rules.length === 1 ? "it" : "them"}.
      </strong>
      <ul>
        {rules.slice(0, MOST_NAMED).map(({ name, owner, problems }) => (
          <li>
            {name} ({owner}): {problems.map(({ message }) => sentence(message)).join(" ")}
          </li>
        ))}
      </ul>
    </div>
  );
}
