/** What the routes under /api/desk answer, as openapi.json describes it. */
import type { Value } from "../../model/data";
import type { Diagnostic } from "../server/payloads";

export type Role = "administrator" | "developer" | "manager" | "operator";
export type RuleAccess = "full" | "read-only" | "hidden";

export interface Named {
  id: string;
  name: string;
  description?: string;
}

export interface Desk {
  user: string;
  administrator: boolean;
  unread: number;
  applications: Application[];
}

export interface Application {
  name: string;
  title: string;
  description?: string;
  version: string;
  running: boolean;
  reason?: string;
  role: Role;
  spaces: Space[];
}

export interface Space extends Named {
  version: number;
  usable: boolean;
  role: Role;
  preparedOnly: boolean;
  editableTemplates: boolean;
}

export interface Bounds {
  min?: Value;
  max?: Value;
  oneOf?: Value[];
}

export interface BlockOutput extends Named {
  type: string;
}

export interface BlockInput extends BlockOutput {
  editable: boolean;
  value?: Value;
  validator?: Bounds & { text: string };
  /** Values to choose with a click. The page adds them. */
  suggestions?: string[];
}

/** Words, or the id of an input. */
export interface Piece {
  text?: string;
  input?: string;
}

export interface OfferedCondition {
  output: string;
  operator: string;
  wording: Piece[];
  input?: BlockInput;
}

export interface Block extends Named {
  definition: string;
  wording: Piece[];
  inputs: BlockInput[];
}

export interface BusinessPattern extends Block {
  outputs: BlockOutput[];
  conditions: OfferedCondition[];
}

/** It has exactly one member. */
export interface RuleValue {
  constant?: Value;
  output?: string;
  expression?: string;
  concat?: RuleValue[];
}

/** A comparison of an output, or else an expression. */
export interface Condition {
  output?: string;
  operator?: string;
  expression?: string;
  value?: RuleValue;
  exception?: boolean;
}

export interface Binding {
  action: string;
  inputs?: Record<string, RuleValue>;
  conditions?: Condition[];
}

export interface PreparedBinding {
  pattern: string;
  action: string;
  inputs?: Record<string, RuleValue>;
}

/** What a sentence says. */
export interface Body {
  pattern: string;
  inputs?: Record<string, Value>;
  bindings: Binding[];
}

export interface RuleTemplate extends Named, Body {
  open?: string[];
}

export interface Catalog {
  space: Space;
  patterns: BusinessPattern[];
  actions: Block[];
  prepared: PreparedBinding[];
  templates: RuleTemplate[];
  owners: string[];
}

export type State = "active" | "paused" | "scheduled";

export interface Pause {
  weekdays?: string[];
  from?: string;
  to?: string;
}

export interface RuleDraft extends Body {
  id?: string;
  space: string;
  name?: string;
  description?: string;
  owner?: string;
  state: State;
  zone: string;
  schedule: Pause[];
  template?: string;
  version?: number;
}

export interface RuleProblem {
  path: string;
  message: string;
}

export interface Clause {
  kind: "pattern" | "action" | "condition" | "exception";
  pieces: { text: string; path?: string }[];
}

export interface Rule extends RuleDraft {
  id: string;
  name: string;
  owner: string;
  version: number;
  changedBy?: string;
  sentence: string;
  clauses: Clause[];
  consistency: "ok" | "warning" | "error";
  problems: RuleProblem[];
  firings: number;
  lastFired?: number;
  failing?: string;
  writable: boolean;
}

export interface RuleChange {
  version: number;
  kind: "declared" | "created" | "edited" | "rolled-back" | "deleted";
  user: string;
  /** Not for one that came with the application's text. */
  at?: string;
  summary: string;
  sentence: string;
}

export interface Firing {
  time: number;
  action: string;
  attributes: Record<string, Value>;
  status?: "delivered" | "waiting" | "failing" | "dropped";
  error?: string;
}

export interface RuleTrial {
  from: number;
  to: number;
  events: number;
  shortened: boolean;
  firings: number;
  actions: number;
  examples: Firing[];
  problems: string[];
}

export interface InboxEntry {
  number: number;
  application: string;
  rule: string;
  ruleName: string;
  time: number;
  subject: string;
  text: string;
  read: boolean;
}

export interface Inbox {
  unread: number;
  entries: InboxEntry[];
}

export interface InputSetting extends Bounds {
  value?: Value;
  editable?: boolean;
}

export interface BlockSource extends Named {
  definition: string;
  wording: string;
  inputs?: Record<string, InputSetting>;
  signals?: string[];
}

export interface Blocks {
  version: number;
  patterns: BlockSource[];
  actions: BlockSource[];
  prepared: PreparedBinding[];
  templates: RuleTemplate[];
  edited?: boolean;
  problems?: RuleProblem[];
  patternDefinitions?: Definition[];
  actionDefinitions?: Definition[];
}

export interface StoppedRule {
  id: string;
  name: string;
  owner: string;
  problems: RuleProblem[];
}

export interface GraphNode {
  id: string;
  kind: string;
  details: Record<string, string>;
  inputs: string[];
  outputs: string[];
  joins?: Record<string, string>;
}

export interface GraphEdge {
  from: string;
  output: string;
  to: string;
  input: string;
}

export interface Graph {
  correlation?: string;
  window?: string;
  /** Predecessors first. */
  nodes: GraphNode[];
  edges: GraphEdge[];
}

export interface Definition extends Named {
  line?: number;
  inputs: BlockInput[];
  outputs: BlockOutput[];
  signals: string[];
  graph?: Graph;
  event?: string;
  attributes?: Record<string, string>;
}

export interface ApplicationModel {
  patternDefinitions: Definition[];
  actionDefinitions: Definition[];
  ruleDefinitions: Definition[];
}

export interface ApplicationText {
  version: string;
  text: string;
  model?: ApplicationModel;
}

export interface ApplicationCheck {
  diagnostics: Diagnostic[];
  model?: ApplicationModel;
  stopped: StoppedRule[];
}

export interface Grant {
  application: string;
  space?: string;
  role: Exclude<Role, "administrator">;
  ruleAccess?: RuleAccess;
  preparedOnly?: boolean;
  editableTemplates?: boolean;
}

export interface Rights {
  account: string;
  administrator: boolean;
  grants: Grant[];
}

export interface Channel {
  name: string;
  kind?: string;
  waiting: number;
  attempts: number;
  error?: string;
}
