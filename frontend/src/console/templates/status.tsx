import { formatMoment } from "../../model/format";
import { DialogButton } from "../parts/DialogButton";
import { sentence } from "../parts/Failure";
import type { Template } from "../server/payloads";
import { path, send } from "../server/request";

const TONES = { active: "good", waiting: "warning", quarantined: "bad", finishing: "" } as const;

export function TemplateChip({ template: { status } }: { template: Template }) {
  return <span class={`chip ${TONES[status]}`}>{status}</span>;
}

export function reasonFor({ status, reason, since, running }: Template): string {
  const given = reason ? `${sentence(reason)} ` : "";
  switch (status) {
    case "active":
      return `Watching since ${since === undefined ? "before the first event" : `${formatMoment(since)} UTC`}.`;
    case "waiting":
      return `${given}${running ? "Until then, the version before it runs on." : "It will start by itself."}`;
    case "quarantined":
      return `${given}Deploy it again to lift that.`;
    case "finishing":
      return "It was removed, and its last situations are still running.";
  }
}

export function RemoveTemplate({ template: { name }, onDone }: { template: Template; onDone(): void }) {
  const action = (field: (name: string) => string) =>
    send("DELETE", path`api/templates/${name}`, { query: { endSituations: field("end") !== "" } }).then(onDone);
  return (
    <DialogButton label="Remove" title={`Remove ${name}`} verb="Remove" action={action}>
      <p>It stops watching, and the server forgets its text. Its results are kept.</p>
      <label class="row">
        <input type="checkbox" name="end" /> Close its live situations now
      </label>
    </DialogButton>
  );
}
