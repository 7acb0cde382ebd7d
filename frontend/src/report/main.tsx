import { render } from "preact";
import { decodeBase64 } from "../model/collections";
import type { RunData } from "../model/data";
import { formatClock, formatDay, formatDuration } from "../model/format";
import { Scene } from "../model/scene";
import { ViewState } from "../model/view-state";
import { Explorer } from "../views/Explorer";
import { ExportMenu } from "../views/ExportMenu";
import { Notice, Page } from "../views/Page";

async function unpack(text: string): Promise<RunData> {
  const packed = new Blob([decodeBase64(text)]).stream();
  return new Response(packed.pipeThrough(new DecompressionStream("gzip"))).json();
}

/** Keeps the choices in the address, so that a view can be bookmarked, and sent along with the file. */
function linkToAddress(view: ViewState, scene: Scene): void {
  const read = () => {
    view.fromParameters(new URLSearchParams(location.hash.slice(1)));
    const chosen = scene.situationByKey(view.choices.situation ?? "");
    view.set({ time: view.choices.time ?? chosen?.tellingTime ?? scene.tellingTime });
  };
  read();
  addEventListener("hashchange", read);
  let timer = 0;
  view.subscribe(() => {
    clearTimeout(timer);
    timer = window.setTimeout(() => history.replaceState(null, "", `#${view.toParameters()}`), 200);
  });
}

function Report({ scene, view }: { scene: Scene; view: ViewState }) {
  const { span } = scene;
  const title = (
    <>
      {scene.templates.join(", ")}
      {span && (
        <span class="muted">
          {" "}
          {formatDuration(span.end - span.start)} from {formatDay(span.start)}, {formatClock(span.start)} UTC
        </span>
      )}
    </>
  );
  return (
    <Page title={title} actions={<ExportMenu scene={scene} />}>
      <Explorer scene={scene} view={view} />
    </Page>
  );
}

async function start(root: HTMLElement): Promise<void> {
  root.replaceChildren();
  render(
    <Page>
      <Notice kind="loading" title="Opening the report" />
    </Page>,
    root,
  );
  try {
    const scene = Scene.of(await unpack(document.getElementById("run")?.textContent ?? ""));
    const view = new ViewState();
    linkToAddress(view, scene);
    document.title = `${scene.templates.join(", ")} · Fovea`;
    render(<Report scene={scene} view={view} />, root);
  } catch (error) {
    render(
      <Page>
        <Notice kind="error" title="This report cannot be opened">
          The file is damaged, or the browser is too old for it ({String(error)}). The logs beside it have all results.
        </Notice>
      </Page>,
      root,
    );
  }
}

const root = document.getElementById("root");
if (root) {
  void start(root);
}
