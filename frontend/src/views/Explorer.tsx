import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Situation } from "../model/situation";
import type { Choices } from "../model/view-state";
import type { Extensions, ViewProps } from "./context";
import { NodeDetails } from "./details/NodeDetails";
import { SituationDetails } from "./details/SituationDetails";
import { Funnel } from "./Funnel";
import { useChanges } from "./hooks";
import { IconButton } from "./Icon";
import { MapView } from "./map/MapView";
import { Remarks } from "./Remarks";
import { SituationList } from "./SituationList";
import { Timeline } from "./time/Timeline";
import "./explorer.css";

interface ExplorerProps extends ViewProps {
  /** Whether the scene still grows, so that the time can follow it. */
  live?: boolean;
  /** Whether it should grow but cannot, since its server is away. */
  stalled?: boolean;
  /** Whether no template ran, so that there are only the map and its readings. */
  bare?: boolean;
  extensions?: Extensions;
}

/** All views of a scene, side by side. It fills its parent. */
export function Explorer(props: ExplorerProps) {
  const { scene, view, live = false, stalled = false, bare = false, extensions = {} } = props;
  const version = useChanges(scene);
  useChanges(view);
  const { query, status, node, situation: key } = view.choices;
  const listed = useMemo(
    () => scene.situations.filter((situation) => matches(situation, view.choices)),
    [scene, version, query, status],
  );
  const situation = key === undefined ? undefined : scene.situationByKey(key);
  const open = node !== undefined || situation !== undefined;
  const close = () =>
    view.set(node !== undefined ? { node: undefined } : { situation: undefined, iteration: undefined });
  const details = useFocusOnChoice(open ? `${key} ${node}` : undefined);
  const shared = { scene, view, extensions };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears the Escape of the controls within it.
    <div
      class={`explorer${open ? " open" : ""}${bare ? " bare" : ""}`}
      onKeyDown={(event) =>
        event.key === "Escape" &&
        !(event.target instanceof HTMLInputElement && event.target.type === "search") &&
        close()
      }
    >
      {!bare && (
        <div class="explorer-side">
          {scene.funnel && <Funnel funnel={scene.funnel} />}
          <SituationList {...shared} listed={listed} live={live} />
          {extensions.belowList}
          <Remarks scene={scene} />
        </div>
      )}
      <MapView scene={scene} view={view} />
      {open && (
        <aside class="details" aria-label="Details" tabIndex={-1} ref={details}>
          <IconButton icon="close" label="Close the details" kind="quiet details-close" onClick={close} />
          {node !== undefined ? (
            <NodeDetails {...shared} name={node} key={node} />
          ) : (
            situation && <SituationDetails {...shared} situation={situation} key={key} />
          )}
        </aside>
      )}
      <Timeline {...{ scene, view, listed, live, stalled }} />
    </div>
  );
}

function matches(situation: Situation, { query, status }: Choices): boolean {
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  const found = (word: string) =>
    /^\d+$/.test(word)
      ? situation.number === Number(word)
      : `situation ${situation.key} ${situation.status}`.toLowerCase().includes(word) ||
        [...situation.nodes].some((node) => node.toLowerCase().includes(word));
  return (status === undefined || situation.status === status) && words.every(found);
}

/** Takes the keyboard to the details when they change, and back to where it was when they close. */
function useFocusOnChoice(choice: string | undefined) {
  const details = useRef<HTMLElement>(null);
  const opener = useRef<Element | null>(null);
  const last = useRef(choice);
  useLayoutEffect(() => {
    const active = document.activeElement;
    if (choice !== undefined && choice !== last.current) {
      opener.current = active === document.body || details.current?.contains(active) ? opener.current : active;
      details.current?.scrollTo(0, 0);
      details.current?.focus();
    } else if (choice === undefined && active === document.body && opener.current instanceof HTMLElement) {
      opener.current.focus();
    }
    last.current = choice;
  }, [choice]);
  return details;
}
