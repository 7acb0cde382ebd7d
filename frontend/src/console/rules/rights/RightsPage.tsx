import { useState } from "preact/hooks";
import { at } from "../../../model/collections";
import { Dialog } from "../../parts/Dialog";
import { Loaded, Panel } from "../../parts/Panel";
import { usePolled } from "../../parts/polling";
import { type Column, Table } from "../../parts/Table";
import { path, sendJson } from "../../server/request";
import { nameOf, useDesk } from "../desk";
import type { Application, Grant, Rights } from "../payloads";
import { Channels } from "./Channels";
import { firstGrant, GrantEditor, ROLES } from "./GrantEditor";

/** For the super administrator: who may do what with rules. */
export function RightsPage() {
  const { applications } = useDesk().desk;
  const rights = usePolled<Rights[]>("api/desk/rights");
  const [edited, setEdited] = useState<Rights>();
  const columns: Column<Rights>[] = [
    { title: "Account", cell: ({ account }) => <strong>{account}</strong> },
    {
      title: "Rights",
      kind: "prose",
      cell: ({ administrator, grants }) => (
        <ul>
          {administrator ? (
            <li>Super administrator</li>
          ) : (
            grants.map((grant) => <li>{describe(grant, applications)}</li>)
          )}
          {!administrator && grants.length === 0 && <li class="muted">None</li>}
        </ul>
      ),
    },
    {
      title: "Actions",
      kind: "actions",
      cell: (row) =>
        !row.administrator && (
          <button
            type="button"
            class="button"
            aria-label={`Change the rights of ${row.account}`}
            onClick={() => setEdited(row)}
          >
            Change…
          </button>
        ),
    },
  ];
  return (
    <div class="sheet">
      <Panel title="Rights to rules">
        <Loaded from={rights}>
          {(rows) => <Table {...{ rows, columns }} keyOf={({ account }) => account} empty={null} />}
        </Loaded>
        <p class="muted small">
          To add a person who works only with rules: <code>fovea account add NAME --role operator --password</code>
        </p>
      </Panel>
      <Channels />
      {edited && <RightsDialog rights={edited} onSaved={rights.refresh} onClose={() => setEdited(undefined)} />}
    </div>
  );
}

function RightsDialog({ rights, onSaved, onClose }: { rights: Rights; onSaved(): void; onClose(): void }) {
  const { applications } = useDesk().desk;
  const [grants, setGrants] = useState(rights.grants);
  const save = () => sendJson("PUT", path`api/desk/rights/${rights.account}`, { grants }).then(onSaved);
  return (
    <Dialog wide title={`Rights of ${rights.account}`} verb="Save" action={save} onClose={onClose}>
      {grants.map((grant, index) => (
        <GrantEditor
          {...{ applications, grant }}
          onChange={(changed) => setGrants(grants.with(index, changed))}
          onRemove={() => setGrants(grants.toSpliced(index, 1))}
        />
      ))}
      <p>
        {applications.length === 0 ? (
          "Rights are given to an application, and there is none yet."
        ) : (
          <button type="button" class="button" onClick={() => setGrants([...grants, firstGrant(at(applications, 0))])}>
            Add a right
          </button>
        )}
      </p>
    </Dialog>
  );
}

function describe(grant: Grant, applications: readonly Application[]): string {
  const { role, space, ruleAccess = "read-only", preparedOnly, editableTemplates } = grant;
  const application = applications.find(({ name }) => name === grant.application);
  const where = `${application?.title ?? grant.application}${space ? ` / ${nameOf(application?.spaces, space)}` : ""}`;
  const settings = [
    `rules of others: ${ruleAccess}`,
    preparedOnly && "suggested actions only",
    editableTemplates && "may unlock templates",
  ];
  return `${ROLES[role]} in ${where}${role === "operator" ? ` (${settings.filter(Boolean).join(", ")})` : ""}`;
}
