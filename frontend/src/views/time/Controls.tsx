import { useEffect, useState } from "preact/hooks";
import { formatClock, formatDay } from "../../model/format";
import type { ViewProps } from "../context";
import { IconButton } from "../Icon";

/** How long the whole span takes at normal speed. */
const PLAY_SECONDS = 40;
const SPEEDS = [0.05, 0.25, 1, 4];

/** Play, speed, and the time that is shown. */
export function Controls({ scene, view, live, stalled }: ViewProps & { live: boolean; stalled: boolean }) {
  const [speed, setSpeed] = useState(1);
  const { playing, time: chosen } = view.choices;
  const time = view.timeIn(scene);
  useEffect(() => {
    let last: number | undefined;
    let request = 0;
    const advance = (now: number) => {
      const { start, end } = scene.span ?? { start: 0, end: 0 };
      const next =
        view.timeIn(scene) + (Math.min(now - (last ?? now), 250) / 1000 / PLAY_SECONDS) * speed * (end - start);
      last = now;
      if (view.choices.playing) {
        view.set({ time: next < end ? next : live ? undefined : end, playing: next < end, iteration: undefined });
        request = requestAnimationFrame(advance);
      }
    };
    request = playing ? requestAnimationFrame(advance) : 0;
    return () => cancelAnimationFrame(request);
  }, [scene, view, live, playing, speed]);
  const toggle = () =>
    view.set({ playing: !playing, time: !playing && time === scene.span?.end ? scene.span.start : time });
  return (
    <div class="time-controls row">
      <IconButton
        icon={playing ? "pause" : "play"}
        label={playing ? "Pause" : "Play"}
        kind="primary"
        disabled={!scene.span}
        onClick={toggle}
      />
      <p class="time-now grow figures">
        <strong>{scene.span ? formatClock(time) : "--:--:--"}</strong>
        {scene.span && <span class="muted clipped">{formatDay(time)} UTC</span>}
      </p>
      {live && (
        <button
          type="button"
          class={stalled ? "button stalled" : "button"}
          aria-pressed={chosen === undefined}
          title={stalled ? "No new events are arriving from the server" : "Follow the newest events"}
          onClick={() =>
            view.set({ time: chosen === undefined ? time : undefined, iteration: undefined, playing: false })
          }
        >
          Live
        </button>
      )}
      <select
        class="field"
        aria-label="Speed"
        value={speed}
        onChange={(event) => setSpeed(Number(event.currentTarget.value))}
      >
        {SPEEDS.map((each) => (
          <option value={each}>{each < 1 ? `1/${1 / each}` : `${each}×`}</option>
        ))}
      </select>
    </div>
  );
}
