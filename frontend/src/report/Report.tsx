import type { RunData } from "../model/data";
import { formatClock, formatDay, formatDuration } from "../model/format";
import type { ViewProps } from "../views/context";
import { Explorer } from "../views/Explorer";
import { ExportMenu } from "../views/ExportMenu";
import { useChanges } from "../views/hooks";
import { Page } from "../views/Page";
import { Remarks } from "../views/Remarks";
import { Programs } from "./programs/Programs";

export function titleOf(run: RunData): string {
  return [...run.templates, ...run.programs].join(", ");
}

/** Those that the run has something for. The first one leads. */
function sectionsOf(run: RunData): string[] {
  if (run.templates.length > 0) {
    return run.programs.length > 0 ? ["Situations", "Programs"] : ["Situations"];
  }
  return run.map.names.length > 0 ? ["Programs", "Map"] : ["Programs"];
}

export function Report({ run, scene, view }: ViewProps & { run: RunData }) {
  useChanges(view);
  const { span } = scene;
  const sections = sectionsOf(run);
  const section = sections.find((each) => each.toLowerCase() === view.choices.section) ?? sections[0];
  const title = (
    <>
      {titleOf(run)}
      {span && (
        <span class="muted">
          {" "}
          {formatDuration(span.end - span.start)} from {formatDay(span.start)}, {formatClock(span.start)} UTC
        </span>
      )}
    </>
  );
  const nav = sections.length > 1 && (
    <nav class="sections row" aria-label="Sections">
      {sections.map((each) => (
        <button
          type="button"
          class="button quiet"
          aria-current={each === section}
          onClick={() => view.set({ section: each.toLowerCase(), playing: false })}
        >
          {each}
        </button>
      ))}
    </nav>
  );
  return (
    <Page title={title} nav={nav} actions={section === "Situations" && <ExportMenu scene={scene} />}>
      {section === "Programs" ? (
        <Programs data={run.lines} events={run.funnel.events}>
          <Remarks scene={scene} />
        </Programs>
      ) : (
        <Explorer scene={scene} view={view} bare={section === "Map"} />
      )}
    </Page>
  );
}
