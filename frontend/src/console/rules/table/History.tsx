import { formatMoment } from "../../../model/format";
import { DialogButton } from "../../parts/DialogButton";
import { capitalised, sentence } from "../../parts/Failure";
import { Loaded } from "../../parts/Panel";
import { useRepeated } from "../../parts/polling";
import { get, sendJson } from "../../server/request";
import { ruleRoute } from "../desk";
import type { RuleChange } from "../payloads";
import type { RuleProps } from "./cells";

/** Who changed a rule and how, with the way back. */
export function History({ application, rule, onChanged }: RuleProps) {
  const route = ruleRoute(application.name, rule.id);
  const history = useRepeated(`${route} ${rule.version}`, () => get<RuleChange[]>(`${route}/history`), 30);
  const restore = (to: number) =>
    sendJson("POST", `${route}/rollback`, { to, version: rule.version }).finally(onChanged);
  return (
    <Loaded from={history}>
      {(changes) => (
        <ol class="entries history">
          {changes.map(({ version, kind, user, at, summary, sentence: reading }, index) => (
            <li key={version}>
              <div class="row">
                <p class="grow">
                  <strong>Version {version}</strong> {capitalised(sentence(summary))}
                  <span class="whole muted small">
                    {user}
                    {at && `, ${formatMoment(Date.parse(at) / 1000)} UTC`}
                  </span>
                </p>
                {rule.writable && version !== rule.version && kind !== "deleted" && (
                  <DialogButton
                    label="Restore"
                    title={`Restore version ${version}`}
                    verb="Restore"
                    action={() => restore(version)}
                  >
                    <p class="preview">{sentence(reading)}</p>
                    <p>This is saved as a new version, and takes effect at once.</p>
                  </DialogButton>
                )}
              </div>
              {reading !== changes[index + 1]?.sentence && <p class="muted entry-text">{sentence(reading)}</p>}
            </li>
          ))}
        </ol>
      )}
    </Loaded>
  );
}
