import { useMemo, useRef, useState } from "preact/hooks";
import { formatCount } from "../../../model/format";
import { Editor, type EditorHandle, withPlainLineEnds } from "../../editor/Editor";
import { yaml } from "../../editor/languages";
import { DialogButton } from "../../parts/DialogButton";
import { Failure } from "../../parts/Failure";
import { Kept } from "../../parts/kept";
import { Loaded } from "../../parts/Panel";
import { useRepeated, useSettled } from "../../parts/polling";
import { get, send } from "../../server/request";
import { Diagnostics } from "../../templates/Diagnostics";
import { applicationRoute, useDesk } from "../desk";
import type { Application, ApplicationCheck, ApplicationText } from "../payloads";
import { Crumbs } from "./Crumbs";
import { Definitions } from "./Definitions";
import { Stopped } from "./Stopped";

const PATIENCE = 180;

/** An application as text, with its mistakes and its graphs beside it. */
export function ApplicationEditor({ application }: { application: Application }) {
  const route = applicationRoute(application.name);
  const deployed = useRepeated(`${route} ${application.version}`, () => get<ApplicationText>(route), 30);
  return <Loaded from={deployed}>{(stored) => <Workbench {...{ application, stored }} />}</Loaded>;
}

function Workbench({ application, stored }: { application: Application; stored: ApplicationText }) {
  const { desk, refresh } = useDesk();
  const route = applicationRoute(application.name);
  const kept = useMemo(() => new Kept<ApplicationText>("sessionStorage", `application ${desk.user} ${route}`), [route]);
  const [draft, setDraft] = useState(() => kept.get());
  // What was just deployed stands in until the server's copy has been fetched again.
  const [sent, setSent] = useState<{ over: string; text: ApplicationText }>();
  const deployed = sent?.over === stored.version ? sent.text : stored;
  const original = withPlainLineEnds(deployed.text);
  const text = draft?.text ?? original;
  const edit = (changed: ApplicationText | undefined) => {
    const differing = changed?.text === original ? undefined : changed;
    kept.set(differing);
    setDraft(differing);
  };
  const settled = useSettled(text, 0.4);
  const load = async () => ({
    text: settled,
    ...(await send<ApplicationCheck>("POST", `${route}/check`, { body: settled })),
  });
  const { value: check, failure } = useRepeated(settled, load, 15);
  const current = check?.text === text ? check : undefined;
  const model = useRef(stored.model);
  model.current = check?.model ?? model.current;
  const editor = useRef<EditorHandle>(null);
  const errors = check?.diagnostics.filter(({ severity }) => severity === "error").length ?? 0;
  const overtaken = draft !== undefined && draft.version !== deployed.version;
  const deploy = async () => {
    const options = { body: text, query: { version: deployed.version }, patience: PATIENCE };
    setSent({ over: stored.version, text: await send<ApplicationText>("PUT", route, options).finally(refresh) });
    edit(undefined);
  };
  return (
    <>
      <div class="toolbar strip">
        <Crumbs names={[application.title]} />
        {draft && <span class="chip warning">changes not deployed</span>}
        <span class="grow" />
        {draft && (
          <DialogButton
            label="Discard"
            title="Discard your changes"
            verb="Discard"
            action={async () => edit(undefined)}
          >
            <p>The editor goes back to the text that is deployed.</p>
          </DialogButton>
        )}
        <DialogButton primary label="Deploy" title={`Deploy ${application.title}`} verb="Deploy" action={deploy}>
          <p>It replaces the running application. The operators' rules stay.</p>
          {overtaken && <p class="banner warning">It also replaces what someone else has deployed since you began.</p>}
          <Stopped rules={current?.stopped ?? []} />
        </DialogButton>
      </div>
      {overtaken && (
        <p class="banner warning" role="alert">
          Someone has deployed another version since you began. Deploying yours would replace it.
        </p>
      )}
      <div class="fill workbench halves">
        <Editor
          label="Application"
          language={yaml}
          text={text}
          marks={check}
          handle={editor}
          onChange={(changed) => edit({ version: draft?.version ?? deployed.version, text: changed })}
        />
        <aside aria-label="About the application">
          <section class="stack" aria-label="Check">
            <h3>Check</h3>
            <Failure of={failure} lead="It could not be checked" />
            <output class={current ? "verdict" : "muted"}>
              {!current ? "Checking…" : errors > 0 ? formatCount(errors, "mistake") : "✓ No mistakes"}
            </output>
            <Diagnostics list={check?.diagnostics ?? []} onChoose={(chosen) => editor.current?.reveal(chosen)} />
            <Stopped rules={check?.stopped ?? []} />
          </section>
          {model.current && (
            <Definitions
              model={model.current}
              outdated={errors > 0}
              onReveal={(line) => editor.current?.reveal({ line })}
            />
          )}
        </aside>
      </div>
    </>
  );
}
