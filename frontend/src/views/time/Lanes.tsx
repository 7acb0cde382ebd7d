import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { formatClock } from "../../model/format";
import { type Situation, type Stretch, situationKey } from "../../model/situation";
import type { Truth } from "../../model/truth";
import type { ViewProps } from "../context";
import { nameOf, tint } from "../marks";
import type { Axis } from "./Timeline";

const ROW = 22;
const MOST_VISIBLE = 7;
const MOST_TRUTHS = 500;

/** A merge or a split, as a line between two lanes. */
interface Bond {
  kind: "merge" | "split";
  situation: Situation;
  time: number;
  from: number;
  to: number;
}

/** Only the lanes in sight are in the page, so thousands scroll as lightly as a few. */
export function Lanes({ scene, view, listed, axis }: ViewProps & { listed: readonly Situation[]; axis: Axis }) {
  const scroller = useRef<HTMLDivElement>(null);
  const [scrolled, setScrolled] = useState(0);
  const bonds = useMemo(() => bondsOf(listed), [listed]);
  const truths = view.choices.hidden.includes("truth") ? [] : scene.truth;
  const rows = listed.length + (truths.length > 0 ? 1 : 0);
  const first = Math.max(0, Math.floor(scrolled / ROW) - 1);
  const last = first + Math.ceil(MOST_VISIBLE) + 3;
  const middle = (row: number) => (row + 0.5) * ROW;
  const shift = rows - listed.length;
  const time = view.timeIn(scene);
  const chosen = listed.findIndex((situation) => situation.key === view.choices.situation);
  const current =
    chosen >= 0 && listed[chosen]?.iterationAt(time) ? chosen : listed.findLastIndex(({ start }) => start <= time);
  // The lanes follow the time, or the chosen situation while it is alive.
  useLayoutEffect(() => {
    const element = scroller.current;
    const top = (current + shift) * ROW;
    if (element && (top < element.scrollTop || top + 2 * ROW > element.scrollTop + element.clientHeight)) {
      element.scrollTop = top - (current === chosen ? 2 : 4) * ROW;
    }
  }, [current]);
  const truthLane = useMemo(() => <TruthLane truths={truths} axis={axis} />, [truths.length, scene.truth, axis]);
  const inSight = listed.slice(first, last).map((situation, index) => ({ situation, row: first + index + shift }));
  return (
    <div
      class="lanes"
      ref={scroller}
      style={{ height: `${Math.min(rows, MOST_VISIBLE) * ROW}px` }}
      onScroll={(event) => setScrolled(event.currentTarget.scrollTop)}
    >
      <div class="lanes-all" style={{ height: `${rows * ROW}px` }}>
        {truths.length > 0 && <span class="lane lane-truth muted">Truth</span>}
        {inSight.map(({ situation, row }) => (
          <button
            type="button"
            class="lane"
            key={situation.key}
            style={{ ...tint(situation, scene), top: `${row * ROW}px` }}
            aria-current={situation.key === view.choices.situation}
            aria-label={`${nameOf(situation, scene)}: ${situation.stretches.map(describe).join("; ")}`}
            title={situation.stretches.map(describe).join("\n")}
            onClick={() => view.chooseSituation(situation, scene)}
          >
            <span class="dot" />
            <span class="clipped">{nameOf(situation, scene)}</span>
            <span class="muted lane-status">{situation.status}</span>
          </button>
        ))}
        <svg class="lanes-marks" width={axis.width} height={rows * ROW} aria-hidden="true">
          {truthLane}
          {bonds
            .filter(({ from, to }) => (from >= first && from < last) || (to >= first && to < last))
            .slice(0, 200)
            .map(({ kind, situation, time, from, to }) => (
              <path
                class={`bond ${kind}`}
                style={tint(situation, scene)}
                d={`M${axis.x(time)} ${middle(from + shift)}V${middle(to + shift) + (from < to ? -5 : 5)}m-3.5 ${from < to ? -4 : 4}l3.5 ${from < to ? 4 : -4}l3.5 ${from < to ? -4 : 4}`}
              />
            ))}
          {inSight.map(({ situation, row }) => (
            <g key={situation.key} style={tint(situation, scene)} transform={`translate(0 ${middle(row)})`}>
              {situation.stretches.map((stretch) => (
                <Bar stretch={stretch} axis={axis} />
              ))}
            </g>
          ))}
          <path class="lanes-cursor" d={`M${axis.x(time)} 0V${rows * ROW}`} />
        </svg>
      </div>
    </div>
  );
}

/** Each ending has a shape of its own, centred on the origin. */
const ENDINGS: Record<string, string> = {
  final: "M-4 -5h8v10h-8z",
  closed: "M-4 -5h8v10h-8z",
  merged: "M-5.5 0 0 -5.5 5.5 0 0 5.5z",
  false: "M-4 -4 4 4M4 -4 -4 4",
  failed: "M-6 5 0 -6 6 5z",
  unfinished: "M-2 -5 3 0 -2 5",
  live: "M-2 -5 3 0 -2 5",
};

function Bar({ stretch, axis }: { stretch: Stretch; axis: Axis }) {
  const left = axis.x(stretch.start);
  const right = Math.max(left + 5, axis.x(stretch.end));
  const ending = stretch.ending?.type ?? "live";
  return (
    <>
      <path class="lane-bar" d={`M${left} 0H${right}`} />
      <circle class="lane-start" cx={left} r="4" />
      <path class={`lane-end ${ending}`} transform={`translate(${right})`} d={ENDINGS[ending]} />
    </>
  );
}

/** Things that overlap in time are set one below the other, within the one lane. */
function TruthLane({ truths, axis }: { truths: readonly Truth[]; axis: Axis }) {
  const ends: number[] = [];
  const bars = truths.slice(0, MOST_TRUTHS).map((truth) => {
    const free = ends.findIndex((end) => end <= truth.start);
    const level = free < 0 ? ends.length : free;
    ends[level] = truth.end;
    return { truth, level };
  });
  const y = (level: number) => ROW / 2 + (level - (ends.length - 1) / 2) * Math.min(4, 14 / ends.length);
  return (
    <>
      {bars.map(({ truth, level }) => (
        <path
          class="lane-truth-bar"
          d={`M${axis.x(truth.start)} ${y(level)}H${Math.max(axis.x(truth.start) + 2, axis.x(truth.end))}`}
        >
          <title>{`${truth.name}, from ${formatClock(truth.start)}`}</title>
        </path>
      ))}
    </>
  );
}

function describe({ start, end, splitFrom, ending }: Stretch): string {
  const begun = `${splitFrom === undefined ? "started" : `split from ${splitFrom}`} at ${formatClock(start)}`;
  return ending ? `${begun}, ${ending.type}${ending.into ? ` into ${ending.into}` : ""} at ${formatClock(end)}` : begun;
}

function bondsOf(listed: readonly Situation[]): Bond[] {
  const rows = new Map(listed.map((situation, row) => [situation.key, row]));
  return listed.flatMap((situation, row) =>
    situation.stretches.flatMap(({ start, end, splitFrom, ending }) => {
      const parent = rows.get(situationKey(situation.template, splitFrom ?? 0));
      const survivor = rows.get(situationKey(situation.template, ending?.into ?? 0));
      const bonds: Bond[] = [];
      if (parent !== undefined) {
        bonds.push({ kind: "split", situation, time: start, from: parent, to: row });
      }
      if (survivor !== undefined) {
        bonds.push({ kind: "merge", situation, time: end, from: row, to: survivor });
      }
      return bonds;
    }),
  );
}
