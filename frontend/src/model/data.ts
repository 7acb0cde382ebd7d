/** What arrives from Java. Log lines are as docs/output.md describes them. Times are Unix seconds. */

export type Value = null | boolean | number | string | Value[] | Values;
export interface Values {
  [name: string]: Value;
}

export type Ending = "final" | "false" | "merged" | "failed" | "unfinished" | "closed";

export interface ResultLine {
  id: string;
  template: string;
  situation: number;
  type: "interim" | Ending;
  iteration: number;
  start: number;
  end: number;
  partial?: boolean;
  values: Values;
  into?: number;
  reason?: string;
  splitFrom?: number;
  resumed?: boolean;
  since?: number;
}

export type Classification = "new" | "additional" | "duplicate" | "ignored";

export interface IndicationLine {
  template: string;
  time: number;
  nodes: string[];
  classification: Classification;
  situation?: number;
  joined?: number[];
  reason?: string;
}

export interface RegistrationLine {
  template: string;
  situation: number;
  iteration: number;
  start: number;
  end: number;
  locked: string[];
  focus: string[];
  granted: boolean;
  collidesWith: number[];
}

/** Nodes are numbered by their place in `names`. */
export interface MapData {
  layout: "geographic" | "graph" | "grid";
  names: string[];
  /** Longitude and latitude if geographic. Null for a port or a link, which lies between other nodes. */
  x: (number | null)[];
  y: (number | null)[];
  /** The nodes of a geographic map whose place is made up, since the knowledge has none. */
  unplaced: number[];
  types: string[];
  /** For each node, its place in `types`. */
  typeOf: number[];
  /** In threes: both ends, and the node that stands for the link or -1. */
  links: number[];
  /** In threes: the port, its owner, and its link's number or -1. */
  ports: number[];
  aliases: [string, number][];
  /** How many nodes were left out. */
  omitted: number;
}

/** The readings of one measurement: a row for each time, and a column for each node. */
export interface ReadingsData {
  measurement: string;
  nodes: number[];
  times: number[];
  /** If the readings are texts, a cell is a place in this list. */
  labels: string[];
  /** Base64. Little-endian floats, NaN for none; or with `ranges`, bytes: 0 for none, 1 to 255 across the range. */
  cells: string;
  /** Base64 of two floats a column: its least and greatest reading. */
  ranges?: string;
}

export interface Funnel {
  events: number;
  indications: number;
  situations: number;
  /** How many distinct events phase 3 was given. */
  examined?: number;
}

/** Why a situation ended, where its log line does not say. */
export interface Cause {
  /** The id of the result. */
  id: string;
  reason: string;
  /** The template's statement that the reason points at. */
  excerpt?: string;
}

/** A rule or an output of a program. */
export interface LineSource {
  program: string;
  log: "responses.jsonl" | "matches.jsonl";
  /** Null for all those of a program that are past the limit on their number. */
  subject: string | null;
  count: number;
  /** How many lines each step of time has. */
  bars: number[];
}

export interface LinesData {
  /** Where the first bar begins, and how long each is. */
  start: number;
  step: number;
  sources: LineSource[];
  /** A sample, in the order written. `cut` marks a line that was too long. */
  kept: [source: number, subject: string, json: string, cut: boolean][];
}

export interface RunData {
  version: 1;
  templates: string[];
  programs: string[];
  lines: LinesData;
  /** Of the first and the last event; empty if there was none. */
  span: number[];
  funnel: Funnel;
  map: MapData;
  readings: ReadingsData[];
  results: ResultLine[];
  causes: Cause[];
  indications: IndicationLine[];
  registrations: RegistrationLine[];
  truth: Values[];
  /** Errors in templates and programs. */
  problems: string[];
  /** What was thinned out. */
  notes: string[];
  /** Whether `results` has every line of the log. */
  complete: boolean;
}
