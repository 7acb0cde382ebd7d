/** The small marks by which situations and nodes are known in every view. */
import { useState } from "preact/hooks";
import { at } from "../model/collections";
import { formatNumber, shortName } from "../model/format";
import type { Scene } from "../model/scene";
import type { Situation, Status } from "../model/situation";
import type { ViewProps } from "./context";

const COLOURS = 6;
const TONES: Record<Status, string> = {
  live: "info",
  final: "good",
  false: "",
  merged: "info",
  failed: "bad",
  unfinished: "warning",
  closed: "",
};

const assigned = new WeakMap<Situation, number>();

/** The name of a token. */
export function colourOf(situation: Situation, scene: Scene): string {
  if (situation.status !== "false" && !assigned.has(situation)) {
    assignColours(scene);
  }
  return `--situation-${situation.status === "false" ? "false" : (assigned.get(situation) ?? 0)}`;
}

/** Each takes the colour that has been free for longest, so that those alive together differ. */
function assignColours(scene: Scene): void {
  const busyUntil: number[] = Array(COLOURS).fill(-Infinity);
  for (const situation of scene.situations
    .filter(({ status }) => status !== "false")
    .sort((a, b) => a.start - b.start)) {
    const earliest = Math.min(...busyUntil);
    const free = earliest < situation.start ? busyUntil.indexOf(earliest) : (situation.number - 1) % COLOURS;
    const colour = assigned.get(situation) ?? free;
    assigned.set(situation, colour);
    busyUntil[colour] = Math.max(at(busyUntil, colour), situation.ending ? situation.end : Infinity);
  }
}

/** A style that sets `--colour` for an element and all within it. */
export function tint(situation: Situation, scene: Scene): Record<string, string> {
  return { "--colour": `var(${colourOf(situation, scene)})` };
}

export function nameOf(situation: Situation, scene: Scene): string {
  return `${scene.templates.length > 1 ? situation.template : "Situation"} ${situation.number}`;
}

export function StatusChip({ status }: { status: Status }) {
  return <span class={`chip status ${TONES[status] ?? ""}`}>{status}</span>;
}

export function SituationLink({ situation, scene, view }: ViewProps & { situation: Situation }) {
  return (
    <button type="button" class="chip" onClick={() => view.chooseSituation(situation, scene)}>
      <span class="dot" style={tint(situation, scene)} /> {nameOf(situation, scene)}
    </button>
  );
}

export function NodeLink({ name, view }: Pick<ViewProps, "view"> & { name: string }) {
  return (
    <button type="button" class="chip" title={name} onClick={() => view.set({ node: name })}>
      {shortName(name)}
    </button>
  );
}

export function NodeLinks({
  names,
  view,
  first = 6,
}: Pick<ViewProps, "view"> & { names: readonly string[]; first?: number }) {
  const [shown, setShown] = useState(first);
  return (
    <span class="wrap">
      {names.slice(0, shown).map((name) => (
        <NodeLink name={name} view={view} />
      ))}
      <More left={names.length - shown} onClick={() => setShown(shown + 200)} />
    </span>
  );
}

export function More({ left, onClick }: { left: number; onClick: () => void }) {
  return left > 0 ? (
    <button type="button" class="link small more" onClick={onClick}>
      {formatNumber(left)} more
    </button>
  ) : null;
}
