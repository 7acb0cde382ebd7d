import type { Value } from "../../../model/data";
import { formatCount, formatMoment } from "../../../model/format";
import type { BlockOutput } from "../payloads";

export const UNITS = [
  { sign: "d", word: "day", millis: 86_400_000 },
  { sign: "h", word: "hour", millis: 3_600_000 },
  { sign: "m", word: "minute", millis: 60_000 },
  { sign: "s", word: "second", millis: 1000 },
  { sign: "ms", word: "millisecond", millis: 1 },
] as const;

export type Unit = (typeof UNITS)[number];

/** A span such as `1h30m`, in the largest unit that divides it. */
export function readSpan(value: Value | undefined): { count: number; unit: Unit } | undefined {
  const parts = [...String(value).matchAll(/(\d+(?:\.\d+)?)\s*(ms|[dhms])/g)];
  const millis = Math.round(
    parts.reduce((sum, [, count, sign]) => sum + Number(count) * (UNITS.find((u) => u.sign === sign)?.millis ?? 0), 0),
  );
  return parts.length > 0 ? spanOf(millis) : undefined;
}

function spanOf(millis: number) {
  const unit = millis === 0 ? UNITS[2] : (UNITS.find((each) => millis % each.millis === 0) ?? UNITS[4]);
  return { count: millis / unit.millis, unit };
}

export function writeSpan(count: number, unit: Unit): string {
  const whole = Number.isInteger(count) ? { count, unit } : spanOf(Math.round(count * unit.millis));
  return `${whole.count}${whole.unit.sign}`;
}

export function elementType(type: string): string | undefined {
  return /^list<(.+)>$/.exec(type)?.[1];
}

/** A type as an application's text spells it. */
export function typeInWords(type: string): string {
  const element = elementType(type);
  return element ? `list of ${typeInWords(element)}` : ({ timespan: "duration", timestamp: "time" }[type] ?? type);
}

/** A constant as people say it. */
export function inWords(value: Value, type = ""): string {
  if (Array.isArray(value)) {
    return value.map((element) => inWords(element, elementType(type))).join(", ") || "(none)";
  }
  const span = type === "timespan" && readSpan(value);
  if (span) {
    return formatCount(span.count, span.unit.word);
  }
  if (type === "timestamp" && !Number.isNaN(Date.parse(String(value)))) {
    return `${formatMoment(Date.parse(String(value)) / 1000)} UTC`;
  }
  if (typeof value === "boolean") {
    return value ? "yes" : "no";
  }
  return value === "" || value === null ? "(empty)" : typeof value === "object" ? JSON.stringify(value) : String(value);
}

export function fitting(outputs: readonly BlockOutput[], type: string): BlockOutput[] {
  return outputs.filter(
    (each) => each.type === type || type === "any" || (each.type === "integer" && type === "float"),
  );
}
