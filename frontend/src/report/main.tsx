import { render } from "preact";
import { decodeBase64 } from "../model/collections";
import type { RunData } from "../model/data";
import { Scene } from "../model/scene";
import { ViewState } from "../model/view-state";
import { Notice, Page } from "../views/Page";
import { Report, titleOf } from "./Report";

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

async function start(root: HTMLElement): Promise<void> {
  root.replaceChildren();
  render(
    <Page>
      <Notice kind="loading" title="Opening the report" />
    </Page>,
    root,
  );
  try {
    const run = await unpack(document.getElementById("run")?.textContent ?? "");
    const scene = Scene.of(run);
    const view = new ViewState();
    linkToAddress(view, scene);
    document.title = `${titleOf(run)} · Fovea`;
    render(<Report run={run} scene={scene} view={view} />, root);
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
