/** What the server answers, as openapi.json describes it. Times are Unix seconds. */
import type { Ending, Funnel, IndicationLine, RegistrationLine, ResultLine, RunData } from "../../model/data";

export interface Account {
  name: string;
  roles: ("viewer" | "producer" | "operator" | "administrator")[];
  /** False for a login that the browser or a proxy sends by itself. */
  session: boolean;
}

export interface Diagnostic {
  severity: "error" | "warning";
  position: string;
  line?: number;
  column?: number;
  code: string;
  message: string;
  hint?: string;
}

export type Level = "ok" | "degraded" | "down";

export interface Health {
  status: Level;
  checks: { part: string; status: Level; message: string }[];
}

export type SetAsideKind = "late" | "future" | "malformed";

export interface Statistics {
  accepted: number;
  setAside: Record<SetAsideKind, number>;
  watermark?: number;
  processed?: number;
  backlog: number;
  pending: number;
  liveSituations: number;
  iterations: number;
  problems: { template: string; phase: number; time: number; message: string; count: number }[];
  undelivered: Record<string, number>;
  storeBytes: number;
}

export interface Template {
  /** What it was deployed under. */
  name: string;
  /** Its own name, which its results bear. */
  template?: string;
  status: "active" | "waiting" | "quarantined" | "finishing";
  reason?: string;
  version: string;
  running?: string;
  since?: number;
  parameters: Record<string, string>;
  situations: number;
  warnings: Diagnostic[];
}

export interface KnowledgePart {
  name: string;
  bytes: number;
}

export interface SituationRecord {
  template: string;
  situation: number;
  ending?: Ending;
  reason?: string;
  started: number;
  nodes: string[];
  iteration: number;
  start: number;
  end: number;
  acknowledgedBy?: string;
}

export interface Mute {
  node: string;
  until?: number;
  note: string;
}

export interface Source {
  connector: string;
  name: string;
  newest?: number;
  silent: number;
  idle: boolean;
}

export interface Stream {
  node: string;
  measurement: string;
  time?: number;
  value?: number;
}

export interface SetAside {
  number: number;
  received: string;
  source: string;
  kind: SetAsideKind;
  text: string;
  reason: string;
}

export interface Output {
  after: number;
  more: boolean;
  entries: ({ number: number } & (
    | { log: "results"; line: ResultLine }
    | { log: "indications"; line: IndicationLine }
    | { log: "registrations"; line: RegistrationLine }
    | { log: "releases" }
  ))[];
}

interface Extract {
  from: number;
  to: number;
  shortened: boolean;
  events: number;
}

export interface StreamReadings {
  node: string;
  measurement: string;
  times: number[];
  values: (number | string | null)[];
}

export interface Readings extends Extract {
  series: StreamReadings[];
}

export interface LiveFunnel extends Extract, Funnel {}

export interface Trial extends Extract {
  diagnostics: Diagnostic[];
  picture: RunData;
}

export interface Answer {
  columns: string[];
  rows: (string | number | boolean | null)[][];
  more: boolean;
}
