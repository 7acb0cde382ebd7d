import { useEffect, useMemo, useState } from "preact/hooks";
import { formatMoment } from "../../model/format";
import { ViewState } from "../../model/view-state";
import { Explorer } from "../../views/Explorer";
import { ExportMenu } from "../../views/ExportMenu";
import { useChanges } from "../../views/hooks";
import { Notice } from "../../views/Page";
import { CopyLink, DurationChoice } from "../parts/controls";
import { Failure, sentence } from "../parts/Failure";
import { repeat } from "../parts/polling";
import { link, type Place, useAddress } from "../place";
import { connection } from "../server/connection";
import { useExtensions } from "./extensions";
import { Feed } from "./feed";
import { LENGTHS, readSpan, type Span, writeSpan } from "./span";

/** The report's views, on a span of event time that moves on with the server. */
export function LivePage({ place }: { place: Place }) {
  const view = useMemo(() => {
    const state = new ViewState();
    state.fromParameters(place.parameters);
    return state;
  }, [place]);
  const [feed, setFeed] = useState(() => new Feed(readSpan(place.parameters), view));
  useChanges(feed);
  useChanges(view);
  useEffect(() => repeat(() => feed.step(), 1), [feed]);
  const { scene, span } = feed;
  const address = link("live", writeSpan(span, view.toParameters()));
  useAddress(place, address);
  const extensions = useExtensions(scene, span.until === undefined);
  const show = (wanted: Span) => {
    view.set({ time: undefined, situation: undefined, iteration: undefined, playing: false });
    setFeed(new Feed(wanted, view));
  };
  const blank = scene.map.names.length === 0 && !scene.span;
  const stalled = connection.lostAt !== undefined || feed.failure !== undefined;
  const { situation } = view.choices;
  return (
    <>
      <div class="toolbar strip" hidden={blank}>
        <SpanChoice span={span} now={feed.processed} onChange={show} />
        <span class="grow" />
        <CopyLink to={address} />
        <ExportMenu scene={scene} />
      </div>
      {feed.loaded && feed.failure?.status !== 0 && <Failure of={feed.failure} lead="This is out of date" />}
      {feed.loaded && situation !== undefined && !scene.situationByKey(situation) && (
        <p class="banner warning" role="status">
          The situation {situation} is not in this span. <a href={link("situations")}>Search all situations</a>
        </p>
      )}
      <div class="fill">
        {!feed.loaded ? (
          <Notice kind="loading" title="Loading the map and its situations">
            {feed.failure && `${sentence(feed.failure.message)} The console keeps trying.`}
          </Notice>
        ) : blank ? (
          <Notice title="This server has no knowledge yet">
            The knowledge names the nodes and their streams. Put its file in the folder <code>knowledge</code> of the
            server's home, or add it under <a href={link("templates")}>Templates</a>. To see the console at work, run{" "}
            <code>fovea demo --live</code>.
          </Notice>
        ) : (
          <Explorer {...{ scene, view, extensions }} live={span.until === undefined} stalled={stalled} />
        )}
      </div>
    </>
  );
}

function SpanChoice({ span, now, onChange }: { span: Span; now: number | undefined; onChange(span: Span): void }) {
  const { length, until } = span;
  const moveTo = (end: number) => onChange({ length, until: end < (now ?? -Infinity) ? end : undefined });
  const button = (label: string, end: number) => (
    <button type="button" class="button" onClick={() => moveTo(Math.floor(end))}>
      {label}
    </button>
  );
  return (
    <>
      <DurationChoice
        label={until === undefined ? "Last" : "Span"}
        value={length}
        choices={LENGTHS}
        onChange={(seconds) => onChange({ length: seconds, until })}
      />
      {until !== undefined && <span class="figures">until {formatMoment(until)} UTC</span>}
      {now !== undefined && button("Earlier", (until ?? now) - length)}
      {until !== undefined && button("Later", until + length)}
      {until !== undefined && button("Back to now", Infinity)}
    </>
  );
}
