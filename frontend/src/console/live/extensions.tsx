import { useEffect } from "preact/hooks";
import type { Scene } from "../../model/scene";
import type { Situation } from "../../model/situation";
import type { Extensions } from "../../views/context";
import { usePolled } from "../parts/polling";
import { link } from "../place";
import { connection } from "../server/connection";
import type { Mute, SituationRecord, Template } from "../server/payloads";
import { Acknowledge, Close, describeMute, keyOf, MuteNodes, routeOf, Unmute } from "../situations/actions";
import { loadSeries } from "./readings";

const MOST_RECORDS = 2000;

/** What an operator has besides the report's views. */
export function useExtensions(scene: Scene, following: boolean): Extensions {
  // The newest are cheap to ask for, while a search may go through all that the server has.
  const newest = { limit: Math.min(MOST_RECORDS, 100 * Math.ceil(scene.situations.length / 100 + 0.5)) };
  const query = following ? newest : { search: "acknowledged", limit: MOST_RECORDS };
  const records = usePolled<SituationRecord[]>("api/situations", query, following ? 3 : 30);
  const keys = new Set(records.value?.filter(({ acknowledgedBy }) => acknowledgedBy).map(keyOf));
  return {
    situationTags: ({ key }) =>
      keys.has(key) && (
        <span class="chip seen" role="img" aria-label="acknowledged" title="Acknowledged">
          ✓
        </span>
      ),
    situationActions: (situation) => <SituationActions {...{ situation, scene }} onDone={records.refresh} />,
    nodeActions: (node) => <NodeActions node={node} scene={scene} />,
    loadSeries: (node) => loadSeries(node, scene),
    emptyHint: <EmptyHint scene={scene} />,
  };
}

function SituationActions({ situation, scene, onDone }: { situation: Situation; scene: Scene; onDone(): void }) {
  const { value: record, refresh } = usePolled<SituationRecord>(routeOf(situation.template, situation.number));
  const locked = situation.iterations.findLast(({ registration }) => registration)?.registration?.locked;
  const id = situation.ending?.id;
  // The record tells only of its last ending, and the page may show a span before that.
  const reason = record?.iteration === situation.ending?.iteration ? record?.reason : undefined;
  useEffect(() => {
    if (id && reason) {
      scene.addCauses([{ id, reason }]);
    }
  }, [scene, id, reason]);
  const done = () => {
    refresh();
    onDone();
  };
  if (!record) {
    return null;
  }
  return (
    <>
      {record.acknowledgedBy && <p class="muted whole">Acknowledged by {record.acknowledgedBy}</p>}
      {connection.administrator && (
        <>
          {!record.acknowledgedBy && <Acknowledge record={record} onDone={done} />}
          <MuteNodes nodes={locked ?? record.nodes} onDone={done} />
          {!record.ending && <Close record={record} onDone={done} />}
        </>
      )}
    </>
  );
}

function NodeActions({ node, scene: { map } }: { node: string; scene: Scene }) {
  const { value: mutes, refresh } = usePolled<Mute[]>("api/mutes");
  const mute = mutes?.find((each) => (map.find(each.node) ?? each.node) === (map.find(node) ?? node));
  return (
    <>
      {mute && (
        <p class="whole">
          <span class="chip warning">muted</span> {describeMute(mute)}
          {mute.note && `: ${mute.note}`}
        </p>
      )}
      {mutes &&
        connection.administrator &&
        (mute ? <Unmute node={mute.node} onDone={refresh} /> : <MuteNodes nodes={[node]} onDone={refresh} />)}
    </>
  );
}

function EmptyHint({ scene }: { scene: Scene }) {
  const { value: templates } = usePolled<Template[]>("api/templates");
  if (templates?.every(({ status }) => status !== "active")) {
    return (
      <>
        No template is watching. See <a href={link("templates")}>Templates</a>.
      </>
    );
  }
  return scene.span ? (
    <>
      None in this span. Older ones are under <a href={link("situations")}>Situations</a>.
    </>
  ) : (
    <>
      No events have come. See <a href={link("streams")}>Streams</a>.
    </>
  );
}
