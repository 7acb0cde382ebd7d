import { formatClock, formatDay } from "../../model/format";

const DAY = 86400;
const STEPS = [
  1,
  2,
  5,
  10,
  15,
  30,
  60,
  120,
  300,
  600,
  900,
  1800,
  3600,
  7200,
  10800,
  21600,
  43200,
  DAY,
  2 * DAY,
  7 * DAY,
];

/** At most about this many round times between two. */
export function ticksOf(start: number, end: number, most: number): { time: number; label: string }[] {
  const least = (end - start) / Math.max(1, most);
  const step = STEPS.find((each) => each >= least) ?? Math.ceil(least / DAY) * DAY;
  const ticks = [];
  for (let time = Math.ceil(start / step) * step; time <= end; time += step) {
    const day = end - start > 300 * DAY ? formatDay(time) : formatDay(time).replace(/ \d+$/, "");
    const clock = formatClock(time);
    ticks.push({ time, label: step < 60 ? clock : time % DAY === 0 ? day : clock.slice(0, 5) });
  }
  return ticks;
}
