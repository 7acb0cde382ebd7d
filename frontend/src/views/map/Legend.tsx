import type { ComponentChildren } from "preact";
import { formatCompact, formatNumber } from "../../model/format";
import type { Measurement } from "../../model/measurement";
import type { NodeMap } from "../../model/node-map";
import type { Scene } from "../../model/scene";
import type { Layer } from "../../model/view-state";
import type { ViewProps } from "../context";
import type { Camera } from "./camera";
import { Ramp } from "./palette";

/** What the colours and lines mean. Each layer can be switched off. */
export function Legend({ scene, view }: ViewProps) {
  const { hidden, measurement: chosen } = view.choices;
  const measurement = scene.measurement(chosen);
  const key = (kind: string, name: string) => (
    <span class="legend-key">
      <span class={`swatch ${kind}`} />
      {name}
    </span>
  );
  const toggle = (layer: Layer, keys: ComponentChildren) => (
    <button
      type="button"
      class="legend-layer"
      aria-pressed={!hidden.includes(layer)}
      title="Show or hide"
      onClick={() =>
        view.set({ hidden: hidden.includes(layer) ? hidden.filter((other) => other !== layer) : [...hidden, layer] })
      }
    >
      {keys}
    </button>
  );
  return (
    <div class="legend">
      {measurement && (
        <div class="legend-readings">
          {scene.measurements.length > 1 ? (
            <select
              class="field"
              aria-label="Measurement"
              value={measurement.name}
              onChange={(event) => view.set({ measurement: event.currentTarget.value })}
            >
              {scene.measurements.map(({ name }) => (
                <option value={name}>{name}</option>
              ))}
            </select>
          ) : (
            <span class="clipped">{measurement.name}</span>
          )}
          <Colours scene={scene} measurement={measurement} />
        </div>
      )}
      <div class="wrap">
        {toggle("areas", [key("locked", "Locked"), key("focus", "Focus")])}
        {toggle("tracks", [key("track", scene.map.network ? "Path" : "Track"), key("named", "Result")])}
        {scene.truth.length > 0 && toggle("truth", key("truth", "Truth"))}
      </div>
    </div>
  );
}

function Colours({ scene, measurement }: { scene: Scene; measurement: Measurement }) {
  const { labels } = measurement;
  const scale = scene.scaleOf(measurement);
  const ramp = new Ramp(scale, scene.map.network);
  if (labels.length > 0) {
    return (
      <span class="wrap muted legend-kinds">
        {labels.slice(0, 8).map((label, code) => (
          <span class="legend-key">
            <span class="dot" style={{ "--colour": ramp.colour(code) }} />
            {label}
          </span>
        ))}
      </span>
    );
  }
  const format = formatCompact(scale.low) === formatCompact(scale.high) ? formatNumber : formatCompact;
  return (
    <span class="legend-key muted figures">
      {format(scale.low)}
      <span
        class="legend-ramp"
        style={{ backgroundImage: `linear-gradient(to right, ${ramp.colours.slice(0, -1).join()})` }}
      />
      {format(scale.high)}
    </span>
  );
}

export function ScaleBar({ map, camera }: { map: NodeMap; camera: Camera }) {
  if (!map.geographic) {
    return map.names.length > 0 ? (
      <p class="map-scale">{map.network ? "Laid out by links" : "In order of name"}</p>
    ) : null;
  }
  const most = 110 / camera.scale;
  const power = 10 ** Math.floor(Math.log10(most));
  const metres = ([5, 2].find((step) => step * power <= most) ?? 1) * power;
  return (
    <p class="map-scale">
      <span class="map-scale-bar" style={{ width: `${metres * camera.scale}px` }} />
      {metres >= 1000 ? `${formatNumber(metres / 1000)} km` : `${formatNumber(metres)} m`}
    </p>
  );
}
