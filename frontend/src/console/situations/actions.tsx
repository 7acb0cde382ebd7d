/** What an operator can do. The server allows it to administrators only, so others are not offered it. */
import { formatCount, formatMoment, shortName } from "../../model/format";
import { situationKey } from "../../model/situation";
import { ActionButton } from "../parts/controls";
import { DialogButton } from "../parts/DialogButton";
import type { Mute, SituationRecord } from "../server/payloads";
import { path, send } from "../server/request";

interface Action {
  onDone(): void;
}

const MUTE_SPANS = { "1h": "1 hour", "8h": "8 hours", "1d": "1 day", "7d": "7 days", "": "Until it is lifted" };

export function keyOf({ template, situation }: SituationRecord): string {
  return situationKey(template, situation);
}

export function routeOf(template: string, number: number | string): string {
  return path`api/situations/${template}/${number}`;
}

export function describeMute({ until }: Mute): string {
  return until === undefined ? "until it is lifted" : `until ${formatMoment(until)}`;
}

export function Acknowledge({ record, onDone }: Action & { record: SituationRecord }) {
  const action = () => send("POST", `${routeOf(record.template, record.situation)}/acknowledge`).then(onDone);
  return <ActionButton label="Acknowledge" action={action} />;
}

export function Close({ record, onDone }: Action & { record: SituationRecord }) {
  const action = (field: (name: string) => string) =>
    send("POST", `${routeOf(record.template, record.situation)}/close`, {
      body: JSON.stringify({ note: field("note") }),
    }).then(onDone);
  return (
    <DialogButton label="Close" title={`Close situation ${record.situation}`} verb="Close it" action={action}>
      <p>It ends at once, with a result of type “closed”. This cannot be taken back.</p>
      <Note />
    </DialogButton>
  );
}

/** Without nodes, it asks for them. */
export function MuteNodes({ nodes, onDone }: Action & { nodes?: readonly string[] }) {
  const action = (field: (name: string) => string) =>
    send("POST", "api/mutes", {
      body: JSON.stringify({
        nodes:
          nodes ??
          field("nodes")
            .split("\n")
            .map((name) => name.trim())
            .filter(Boolean),
        duration: field("duration") || undefined,
        note: field("note"),
      }),
    }).then(onDone);
  const named = nodes?.length === 1 ? shortName(nodes.join()) : nodes ? formatCount(nodes.length, "node") : "nodes";
  return (
    <DialogButton label="Mute" title={`Mute ${named}`} verb="Mute" action={action}>
      <p>An indication is ignored if all its nodes are muted. Live situations go on.</p>
      {!nodes && (
        <label class="labelled">
          Nodes, one on each line
          <textarea class="field" name="nodes" rows={3} required />
        </label>
      )}
      <label class="labelled">
        For how long, in event time
        <select class="field" name="duration">
          {Object.entries(MUTE_SPANS).map(([value, words]) => (
            <option value={value}>{words}</option>
          ))}
        </select>
      </label>
      <Note />
    </DialogButton>
  );
}

export function unmute(node: string): Promise<void> {
  return send("DELETE", path`api/mutes/${node}`);
}

export function Unmute({ node, onDone }: Action & { node: string }) {
  return <ActionButton label="Unmute" action={() => unmute(node).then(onDone)} />;
}

function Note() {
  return (
    <label class="labelled">
      Note for the journal (optional)
      <input class="field" name="note" maxLength={2000} />
    </label>
  );
}
