import { useMemo, useRef, useState } from "preact/hooks";
import { formatCount } from "../../model/format";
import { Editor, type EditorHandle } from "../editor/Editor";
import { sptl } from "../editor/languages";
import { LENGTHS } from "../live/span";
import { DurationChoice, Switch } from "../parts/controls";
import { DialogButton } from "../parts/DialogButton";
import { Failure } from "../parts/Failure";
import { link } from "../place";
import { connection } from "../server/connection";
import type { Diagnostic, Template } from "../server/payloads";
import { type Check, useCheck } from "./check";
import { Deploy } from "./Deploy";
import { Diagnostics } from "./Diagnostics";
import { type Draft, decode } from "./draft";
import { FileButton } from "./FileButton";
import { reasonFor, TemplateChip } from "./status";
import { errorsOf, TrialView, useTrials } from "./trial";

interface WorkbenchProps {
  name: string | undefined;
  deployed: Template | undefined;
  draft: Draft;
  changed: boolean;
  /** Undefined discards the changes. */
  onEdit(draft: Draft | undefined): void;
  onDeployed(template: Template): void;
}

/** The editor with its verdict, and beside it on a tab of its own, the trial. */
export function Workbench({ name, deployed, draft, changed, onEdit, onDeployed }: WorkbenchProps) {
  const { administrator } = connection;
  const [tab, setTab] = useState<"Editor" | "Trial">("Editor");
  const [seconds, setSeconds] = useState(6 * 3600);
  const editor = useRef<EditorHandle>(null);
  const check = useCheck(draft);
  const trials = useTrials();
  const marks = useMemo(
    () =>
      check
        ? { text: check.text, diagnostics: [...errorsOf(trials, draft), ...check.diagnostics] }
        : { text: draft.text, diagnostics: administrator ? [] : (deployed?.warnings ?? []) },
    [check, trials.outcome, deployed?.version, draft.text],
  );
  const fileName = name ?? `${check?.template ?? "template"}.sptl`;
  const runTrial = () => {
    setTab("Trial");
    trials.start(draft, fileName, seconds);
  };
  return (
    <>
      <div class="toolbar strip">
        <h1 class="clipped">
          <a href={link("templates")}>Templates</a> <span class="muted">/</span> {name ?? "New template"}
        </h1>
        {changed && <span class="chip warning">changes not deployed</span>}
        <span class="grow" />
        {administrator && (
          <>
            <Switch choices={["Editor", "Trial"] as const} value={tab} onChange={setTab} />
            <DurationChoice label="Last" value={seconds} choices={LENGTHS} onChange={setSeconds} />
            <button type="button" class="button" title="Ctrl+Enter" aria-busy={trials.busy} onClick={runTrial}>
              Run trial
            </button>
            <Deploy draft={draft} name={name} suggestion={fileName} onDone={onDeployed} />
          </>
        )}
      </div>
      {changed && deployed && deployed.version !== draft.base && (
        <p class="banner warning" role="alert">
          Someone has deployed another version since you began. Deploying yours would replace it.
        </p>
      )}
      {tab === "Trial" && <TrialView trials={trials} draft={draft} />}
      <div class="fill workbench" hidden={tab !== "Editor"}>
        <Editor
          label="Template"
          language={sptl}
          text={draft.text}
          marks={marks}
          readOnly={!administrator}
          handle={editor}
          onChange={(text) => onEdit({ ...draft, text })}
          onRun={() => administrator && runTrial()}
        />
        <aside aria-label="About the template">
          <section class="stack" aria-label="Check">
            <h3>Check</h3>
            <Verdict check={check} draft={draft} found={marks.diagnostics} />
            <Diagnostics list={marks.diagnostics} onChoose={(chosen) => editor.current?.reveal(chosen)} />
          </section>
          {deployed && (
            <section class="stack" aria-label="On the server">
              <h3>On the server</h3>
              <p>
                <TemplateChip template={deployed} /> {reasonFor(deployed)}
              </p>
            </section>
          )}
          <Tools {...{ draft, changed, onEdit }} />
        </aside>
      </div>
    </>
  );
}

function Verdict({ check, draft, found }: { check: Check | undefined; draft: Draft; found: readonly Diagnostic[] }) {
  if (!connection.administrator) {
    return <p class="muted">A template is code, so only an administrator may change, check or try one.</p>;
  }
  const current = check?.text === draft.text && check.overrides === draft.overrides;
  const errors = found.filter(({ severity }) => severity === "error").length;
  if (current && check.failure) {
    return <Failure of={check.failure} lead="It could not be checked" />;
  }
  return (
    <output class={current ? "verdict" : "muted"}>
      {!current ? "Checking…" : errors > 0 ? formatCount(errors, "mistake") : "✓ No mistakes"}
    </output>
  );
}

function Tools({ draft, changed, onEdit }: Pick<WorkbenchProps, "draft" | "changed" | "onEdit">) {
  const open = async (file: File) => onEdit({ ...draft, text: decode(await file.arrayBuffer()) });
  return (
    <section class="stack">
      <label class="labelled">
        <h3>Parameter values</h3>
        <textarea
          class="field"
          rows={3}
          spellcheck={false}
          readOnly={!connection.administrator}
          placeholder="NAME=VALUE, one a line, in place of the template's own"
          value={draft.overrides}
          onInput={(event) => onEdit({ ...draft, overrides: event.currentTarget.value })}
        />
      </label>
      {connection.administrator && (
        <div class="wrap">
          <FileButton label="Open a file" onChoose={open} />
          {changed && (
            <DialogButton
              label="Discard"
              title="Discard your changes"
              verb="Discard"
              action={async () => onEdit(undefined)}
            >
              <p>The editor goes back to the text that it began with, or to the one that is deployed.</p>
            </DialogButton>
          )}
        </div>
      )}
    </section>
  );
}
