import { useRef } from "preact/hooks";
import { Notice } from "../../../views/Page";
import { DialogButton } from "../../parts/DialogButton";
import { sentence } from "../../parts/Failure";
import { Panel } from "../../parts/Panel";
import { link, type Place } from "../../place";
import { path, Refusal, send } from "../../server/request";
import { byId, managedBy, useDesk } from "../desk";
import type { Application } from "../payloads";
import { ApplicationEditor } from "./ApplicationEditor";
import { BlocksPage } from "./blocks/BlocksPage";

const PATIENCE = 180;

/** For power users: the applications, and under an application's name its text, or with `space` its blocks. */
export function StudioPage({ place }: { place: Place }) {
  const { desk } = useDesk();
  const applications = managedBy(desk);
  if (place.item === undefined) {
    return (
      <div class="sheet narrow">
        <div class="toolbar">
          <h1 class="grow">Studio</h1>
          {desk.administrator && <NewApplication />}
        </div>
        {applications.map((application) => (
          <Summary key={application.name} application={application} />
        ))}
        {applications.length === 0 && (
          <Notice title="No applications yet">An application holds what operators build their rules from.</Notice>
        )}
      </div>
    );
  }
  const application = applications.find(({ name }) => name === place.item);
  const space = byId(application?.spaces, place.parameters.get("space") ?? undefined);
  if (application && space && space.role !== "operator") {
    return <BlocksPage {...{ application, space }} />;
  }
  return application && application.role !== "manager" && !place.parameters.has("space") ? (
    <ApplicationEditor application={application} />
  ) : (
    <Notice title="This is not there, or not yours to change">
      <a href={link("studio")}>Back to the studio</a>
    </Notice>
  );
}

function Summary({ application }: { application: Application }) {
  const { desk, refresh } = useDesk();
  const { name, title, description, running, reason, role, spaces } = application;
  const remove = () => send("DELETE", path`api/applications/${name}`).then(refresh);
  const tools = (
    <>
      {role !== "manager" && (
        <a class="button" href={link("studio", {}, name)}>
          Text and graphs
        </a>
      )}
      {desk.administrator && (
        <DialogButton label="Delete" title={`Delete ${title}`} verb="Delete" action={remove}>
          <p>It stops, and forgets what it has counted. Its rules come back if it is added again under this name.</p>
        </DialogButton>
      )}
    </>
  );
  return (
    <Panel title={title} tools={tools}>
      {description && <p class="muted">{description}</p>}
      {!running && <p class="banner warning">It is not running. {reason && sentence(reason)}</p>}
      <ul class="choices">
        {spaces
          .filter((space) => space.role !== "operator")
          .map((space) => (
            <li>
              <a href={link("studio", { space: space.id }, name)}>
                <strong class="choice-name">{space.name}</strong>
                <span class="muted">{space.description || "Building blocks"}</span>
              </a>
            </li>
          ))}
      </ul>
    </Panel>
  );
}

function NewApplication() {
  const { desk, refresh } = useDesk();
  const file = useRef<HTMLInputElement>(null);
  const create = async (field: (name: string) => string) => {
    const name = field("name");
    if (desk.applications.some((other) => other.name === name)) {
      throw new Refusal(409, { message: `there is an application ${name} already; choose another name` });
    }
    const starter = `application: ${JSON.stringify(name)}\n\nspaces:\n  situations:\n    name: Situations\n`;
    const body = (await file.current?.files?.[0]?.arrayBuffer()) ?? starter;
    await send("PUT", path`api/applications/${name}`, { body, patience: PATIENCE });
    refresh();
  };
  return (
    <DialogButton primary label="New application" title="A new application" verb="Deploy" action={create}>
      <label class="labelled">
        Name on the server
        <input class="field" name="name" required />
      </label>
      <label class="labelled">
        Its YAML file (optional)
        <input type="file" accept=".yaml,.yml" ref={file} />
      </label>
      <p class="muted">Without a file it begins with one space, which has the ready-made blocks for situations.</p>
    </DialogButton>
  );
}
