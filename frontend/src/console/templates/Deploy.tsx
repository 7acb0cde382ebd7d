import { DialogButton } from "../parts/DialogButton";
import type { Template } from "../server/payloads";
import { get, path, Refusal, send } from "../server/request";
import { assignments, type Draft } from "./draft";

const PATIENCE = 180;

interface DeployProps {
  draft: Draft;
  /** Undefined for a new template, which is asked for one. */
  name: string | undefined;
  suggestion: string;
  onDone(template: Template): void;
}

export function Deploy({ draft, name, suggestion, onDone }: DeployProps) {
  const action = async (field: (name: string) => string) => {
    const target = name ?? field("name");
    const taken = name === undefined && (await get<Template[]>("api/templates")).some((each) => each.name === target);
    if (taken) {
      throw new Refusal(409, { message: `there is a template ${target} already; choose another name` });
    }
    const query = Object.fromEntries(assignments(draft).map((line) => line.split(/=(.*)/, 2)));
    onDone(await send<Template>("PUT", path`api/templates/${target}`, { body: draft.text, query, patience: PATIENCE }));
  };
  return (
    <DialogButton primary label="Deploy" title={`Deploy ${name ?? "a new template"}`} verb="Deploy" action={action}>
      {name === undefined ? (
        <label class="labelled">
          Name on the server
          <input class="field" name="name" required defaultValue={suggestion} />
        </label>
      ) : (
        <p>It replaces the running version, and starts with empty windows. Live situations finish on the old one.</p>
      )}
    </DialogButton>
  );
}
