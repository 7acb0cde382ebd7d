import type { LineSource, LinesData, Value, Values } from "../../model/data";

/** A line of responses.jsonl or matches.jsonl, as the table shows it. */
export interface Line {
  source: LineSource;
  subject: string;
  time: number;
  /** The message or the value. */
  lead: string;
  /** The other fields that tell most. */
  facts: [string, string][];
  fields: Values;
  cut: boolean;
  /** In lower case, for the search. */
  words: string;
}

export function readLines({ sources, kept }: LinesData): Line[] {
  return kept.flatMap(([number, subject, json, cut]) => {
    const source = sources[number];
    if (!source) {
      return [];
    }
    const fields: Values = JSON.parse(json, keepDigits);
    const { lead, rest } = source.log === "responses.jsonl" ? ofResponse(fields) : ofMatch(fields);
    const facts = Object.entries(rest)
      .filter(([, value]) => value !== null && value !== "")
      .map(([name, value]): [string, string] => [name, spell(value)]);
    const words = [subject, lead, ...facts.flat(), ...leaves(fields)].join("\n").toLowerCase();
    return { source, subject, time: Number(fields.time), lead, facts, fields, cut, words };
  });
}

/** An id of many digits must not be rounded. */
function keepDigits(_name: string, value: Value, context?: { source?: string }): Value {
  return Number.isInteger(value) && !Number.isSafeInteger(value) ? (context?.source ?? value) : value;
}

function ofResponse(line: Values): { lead: string; rest: Values } {
  const values = record(line.values);
  if (line.kind === "history") {
    const { initializedAt: _first, lastUpdate: _last, ...rest } = values;
    return { lead: `${spell(line.update)} ${spell(line.entity)}`, rest };
  }
  const { text, ...rest } = values;
  return text ? { lead: spell(text), rest } : { lead: spell(line.type), rest };
}

function ofMatch(line: Values): { lead: string; rest: Values } {
  const { modelVersions: _versions, ...fields } = record(line.fields);
  const lead = `${spell(line.value)} ${spell(line.unit)}`.trim();
  return { lead, rest: { node: line.node ?? line.sensorID ?? null, ...fields } };
}

function record(value: Value | undefined): Values {
  return value && typeof value === "object" && !Array.isArray(value) ? value : {};
}

function leaves(value: Value): string[] {
  return value && typeof value === "object" ? Object.values(value).flatMap(leaves) : [String(value ?? "")];
}

function spell(value: Value | undefined): string {
  if (typeof value === "number") {
    return String(Math.abs(value) >= 1000 ? Number(value.toFixed(3)) : Number(value.toPrecision(6)));
  }
  if (Array.isArray(value)) {
    return value.map(spell).join(", ");
  }
  return value && typeof value === "object" ? JSON.stringify(value) : String(value ?? "");
}
