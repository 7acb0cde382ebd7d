/** Numbers, times and names for people. Times are in UTC, so a shared view reads the same everywhere. */

const WHOLE = new Intl.NumberFormat("en-US", { maximumFractionDigits: 0 });
const SIGNIFICANT = new Intl.NumberFormat("en-US", { maximumSignificantDigits: 4 });
const COMPACT = new Intl.NumberFormat("en-US", { notation: "compact", maximumSignificantDigits: 3 });
const DAY = new Intl.DateTimeFormat("en-GB", { day: "numeric", month: "short", year: "numeric", timeZone: "UTC" });

export function formatNumber(value: number): string {
  const size = Math.abs(value);
  if (size >= 1e15 || (size > 0 && size < 1e-5)) {
    return value.toExponential(2);
  }
  return (size >= 1000 ? WHOLE : SIGNIFICANT).format(value || 0);
}

export function formatCompact(value: number): string {
  const size = Math.abs(value);
  return size >= 1 && size < 1e15 ? COMPACT.format(value) : formatNumber(Number(value.toPrecision(2)));
}

export function formatCount(count: number, noun: string): string {
  return `${WHOLE.format(count)} ${noun}${count === 1 ? "" : "s"}`;
}

export function formatShare(share: number): string {
  return share > 0 && share < 0.0001 ? "< 0.01 %" : `${Number((share * 100).toPrecision(share < 0.1 ? 2 : 3))} %`;
}

export function formatIso(time: number): string {
  return new Date(Math.round(time * 1000)).toISOString().replace(".000Z", "Z");
}

export function formatClock(time: number): string {
  return new Date(time * 1000).toISOString().slice(-13, -5);
}

export function formatDay(time: number): string {
  return DAY.format(time * 1000);
}

export function formatMoment(time: number): string {
  return `${formatDay(time)}, ${formatClock(time)}`;
}

const UNITS = [
  ["d", 86400],
  ["h", 3600],
  ["min", 60],
  ["s", 1],
] as const;

/** In its two largest units. */
export function formatDuration(seconds: number): string {
  if (seconds < 10) {
    return `${Number(seconds.toFixed(3))} s`;
  }
  let rest = Math.round(seconds);
  const first = UNITS.findIndex(([, size]) => rest >= size);
  return UNITS.slice(first, first + 2)
    .flatMap(([unit, size]) => {
      const count = Math.floor(rest / size);
      rest -= count * size;
      return count > 0 ? [`${count} ${unit}`] : [];
    })
    .join(" ");
}

/** A text that is cut says so, lest panel_123 read as panel_12. */
export function abridged(text: string, most: number): string {
  const letters = [...text];
  return letters.length > most ? `${letters.slice(0, most - 1).join("")}…` : text;
}

/** A node's name without its prefix or namespace. */
export function shortName(node: string): string {
  const local = node.startsWith("<") ? node.slice(1, -1).replace(/^.*[#/:]/, "") : node.replace(/^[^:]*:/, "");
  return local || node;
}
