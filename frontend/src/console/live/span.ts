import type { Choices } from "../../model/view-state";
import type { SituationRecord, Statistics } from "../server/payloads";
import { get, Refusal } from "../server/request";
import { routeOf } from "../situations/actions";

/** The span of event time that is shown, in seconds. Without an end, it moves on with the server. */
export interface Span {
  length: number;
  until: number | undefined;
}

const HOUR = 3600;
export const LENGTHS = [HOUR / 4, HOUR, 6 * HOUR, 24 * HOUR, 168 * HOUR];
const USUAL_LENGTH = 6 * HOUR;
const LONGEST = 10_000 * HOUR;

export function readSpan(parameters: URLSearchParams): Span {
  const length = Number(parameters.get("span"));
  const until = Number(parameters.get("until") || undefined);
  return {
    length: length >= 1 && length <= LONGEST ? length : USUAL_LENGTH,
    until: Number.isFinite(until) ? until : undefined,
  };
}

export function writeSpan({ length, until }: Span, parameters: URLSearchParams): URLSearchParams {
  if (length !== USUAL_LENGTH) {
    parameters.set("span", String(length));
  }
  if (until !== undefined) {
    parameters.set("until", String(until));
  }
  return parameters;
}

/** A link may be opened long after it was made. This gives a span that still holds what it points at. */
export async function spanHolding({ time, situation }: Choices, span: Span): Promise<Span> {
  if (span.until !== undefined || (time === undefined && situation === undefined)) {
    return span;
  }
  const { processed = -Infinity } = await get<Statistics>("api/statistics");
  const record = situation === undefined ? undefined : await find(situation);
  const wanted = time ?? (record?.ending ? Math.max(record.started, record.end - 0.8 * span.length) : Infinity);
  // The margin keeps it from slipping out while it is being loaded.
  if (wanted >= processed - 0.9 * span.length) {
    return span;
  }
  return { ...span, until: Math.floor(Math.min(processed, wanted + (time === undefined ? 0.9 : 0.5) * span.length)) };
}

async function find(key: string): Promise<SituationRecord | undefined> {
  const slash = key.lastIndexOf("/");
  try {
    return await get<SituationRecord>(routeOf(key.slice(0, slash), key.slice(slash + 1)));
  } catch (thrown) {
    if ([400, 404].includes(Refusal.of(thrown).status)) {
      return undefined;
    }
    throw thrown;
  }
}
