import { useEffect, useMemo, useState } from "preact/hooks";
import { Notice } from "../../views/Page";
import { sentence } from "../parts/Failure";
import { Kept } from "../parts/kept";
import { repeat, usePolled } from "../parts/polling";
import { link } from "../place";
import { connection } from "../server/connection";
import type { Template } from "../server/payloads";
import { Refusal } from "../server/request";
import { type Draft, loadDraft } from "./draft";
import { Workbench } from "./Workbench";

/** Opens a template, or without a name a new one. Changes are kept in the tab until they are deployed or discarded. */
export function TemplateEditor({ name }: { name: string | undefined }) {
  const kept = useMemo(() => new Kept<Draft>("sessionStorage", `draft ${connection.account?.name} ${name ?? ""}`), []);
  const [edited, setEdited] = useState(() => kept.get());
  const [original, setOriginal] = useState<Draft>();
  const [failure, setFailure] = useState<Refusal>();
  const templates = usePolled<Template[]>("api/templates");
  const deployed = templates.value?.find((template) => template.name === name);
  const stale = !original || (deployed !== undefined && deployed.version !== original.base);
  useEffect(() => {
    const load = () => loadDraft(name).then(setOriginal, (thrown) => setFailure(Refusal.of(thrown)));
    return stale ? repeat(load, 2) : undefined;
  }, [stale]);
  const draft = edited ?? original;
  if (!draft) {
    return failure ? (
      <Notice kind="error" title="The template cannot be opened">
        {sentence(failure.message)} <a href={link("templates")}>All templates</a>
      </Notice>
    ) : (
      <Notice kind="loading" title="Loading the template" />
    );
  }
  const edit = (changed: Draft | undefined) => {
    const differs = changed?.text !== original?.text || changed?.overrides !== original?.overrides;
    kept.set(differs ? changed : undefined);
    setEdited(differs ? changed : undefined);
  };
  const finish = (template: Template) => {
    setOriginal({ ...draft, base: template.version });
    edit(undefined);
    templates.refresh();
    if (name === undefined) {
      location.replace(link("templates", {}, template.name));
    }
  };
  return <Workbench {...{ name, deployed, draft }} changed={edited !== undefined} onEdit={edit} onDeployed={finish} />;
}
