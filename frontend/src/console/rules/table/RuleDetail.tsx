import { useState } from "preact/hooks";
import { IconButton } from "../../../views/Icon";
import { Switch } from "../../parts/controls";
import { DialogButton } from "../../parts/DialogButton";
import { sentence } from "../../parts/Failure";
import { useFocus } from "../../parts/focus";
import { Loaded } from "../../parts/Panel";
import { usePolled } from "../../parts/polling";
import { link } from "../../place";
import { send } from "../../server/request";
import { ruleRoute, useCatalog } from "../desk";
import { Firings } from "../Firings";
import type { Firing, Named } from "../payloads";
import { Clauses } from "../sentence/Wording";
import { Trial } from "../Trial";
import type { RuleProps } from "./cells";
import { History } from "./History";
import { Marks, Schedule } from "./marks";

const TABS = ["Firings", "History", "Trial"] as const;
const MOST_FIRINGS = 50;

interface DetailProps extends RuleProps {
  onClose(): void;
  onDeleted(): void;
}

export function RuleDetail({ onClose, onDeleted, ...props }: DetailProps) {
  const { application, rule, onChanged } = props;
  const [tab, setTab] = useState<(typeof TABS)[number]>("Firings");
  const frame = useFocus<HTMLElement>();
  const actions = useCatalog(application, rule.space).value?.actions;
  const route = ruleRoute(application.name, rule.id);
  const remove = async () => {
    await send("DELETE", route, { query: { version: rule.version } }).finally(onChanged);
    onDeleted();
  };
  return (
    <aside
      class="card stack roomy rule-detail"
      aria-label={`Details of ${rule.name}`}
      tabIndex={-1}
      ref={frame}
      onKeyDown={({ key }) => key === "Escape" && onClose()}
    >
      <div>
        <div class="row">
          <h2 class="grow">{rule.name}</h2>
          <IconButton icon="close" kind="quiet" label="Close the details" onClick={onClose} />
        </div>
        {rule.description && <p class="muted">{rule.description}</p>}
        <p class="wrap">
          <Marks rule={rule} />
        </p>
      </div>
      <div class="preview">
        <Clauses of={rule.clauses} />
      </div>
      {rule.consistency !== "ok" && (
        <div class={`banner ${rule.consistency === "error" ? "bad" : "warning"}`}>
          <strong>
            {rule.consistency === "error"
              ? "What it was built on is gone, so it can only be deleted."
              : "What it was built on has changed. It does not run until it is repaired."}
          </strong>
          {rule.problems.map(({ message }) => (
            <p>{sentence(message)}</p>
          ))}
        </div>
      )}
      {rule.failing && <p class="banner bad">An action is not getting through. {sentence(rule.failing)}</p>}
      {rule.schedule.length > 0 && <Schedule rule={rule} />}
      {rule.writable && (
        <div class="toolbar">
          {rule.consistency !== "error" && (
            <a class="button primary" href={link("rules", { application: application.name, rule: rule.id }, "edit")}>
              {rule.consistency === "ok" ? "Edit" : "Repair"}
            </a>
          )}
          <DialogButton label="Delete" title={`Delete ${rule.name}`} verb="Delete" action={remove}>
            <p>It stops at once and leaves the list. To keep it for later, pause it instead.</p>
          </DialogButton>
        </div>
      )}
      <div class="stack">
        <Switch choices={TABS} value={tab} onChange={setTab} />
        {tab === "Firings" && <RecentFirings {...{ route, actions }} />}
        {tab === "History" && <History {...props} />}
        {tab === "Trial" && <Trial application={application.name} draft={rule} actions={actions} />}
      </div>
    </aside>
  );
}

function RecentFirings({ route, actions }: { route: string; actions: readonly Named[] | undefined }) {
  const firings = usePolled<Firing[]>(`${route}/firings`, { limit: MOST_FIRINGS });
  return (
    <Loaded from={firings}>
      {(list) => (
        <>
          <Firings of={list} actions={actions} />
          {list.length === 0 && <p class="muted">It has not fired yet.</p>}
          {list.length === MOST_FIRINGS && <p class="muted small">These are the newest {MOST_FIRINGS}.</p>}
        </>
      )}
    </Loaded>
  );
}
