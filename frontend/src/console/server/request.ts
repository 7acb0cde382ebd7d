import { Kept } from "../parts/kept";
import { connection } from "./connection";
import type { Diagnostic } from "./payloads";

export type Query = Record<string, string | number | boolean | readonly string[] | undefined>;

export interface Options {
  query?: Query;
  body?: string | ArrayBuffer;
  headers?: Record<string, string>;
  /** In seconds. */
  patience?: number;
  /** A status that is an answer here, and no refusal. */
  accept?: number;
}

interface Problem {
  error?: string;
  message?: string;
  hint?: string;
  diagnostics?: Diagnostic[];
  /** Of a rule, or of building blocks. */
  problems?: { path: string; message: string }[];
}

const USUAL_PATIENCE = 45;
const UNREACHABLE = "the server cannot be reached";

/** The half of the session's secret that is not in the cookie. */
export const sessionKey = new Kept<string>("localStorage", "session");

/** A request that was refused, or with status 0, one that got no answer. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    readonly problem: Problem,
  ) {
    super(problem.diagnostics?.[0]?.message ?? problem.message ?? `the server answered ${status}`);
  }

  static of(thrown: unknown): Refusal {
    return thrown instanceof Refusal ? thrown : new Refusal(-1, { message: String(thrown) });
  }
}

/** For a path's variables, which may hold any character. Paths are relative, so a proxy may move the root. */
export function path(parts: TemplateStringsArray, ...variables: (string | number)[]): string {
  return String.raw(parts, ...variables.map(encodeURIComponent));
}

export async function request(method: string, route: string, options: Options = {}) {
  const { account } = connection;
  const { status, headers, bytes } = await exchange(method, route + queryString(options.query ?? {}), options);
  const text = new TextDecoder().decode(bytes);
  if (status < 400 || status === options.accept) {
    return { status, headers, bytes, text };
  }
  // A refusal that arrives after a new login says nothing of that one.
  if (status === 401 && account && account === connection.account) {
    connection.setAccount(null, true);
  }
  throw new Refusal(status, headers.has("Fovea-Version") ? JSON.parse(text) : {});
}

export async function send<T>(method: string, route: string, options: Options = {}): Promise<T> {
  const { text } = await request(method, route, options);
  return JSON.parse(text || "null");
}

export function sendJson<T>(method: string, route: string, body: unknown, options: Options = {}): Promise<T> {
  return send(method, route, { ...options, body: JSON.stringify(body) });
}

export function get<T>(route: string, query: Query = {}): Promise<T> {
  return send("GET", route, { query });
}

async function exchange(method: string, address: string, options: Options) {
  try {
    const response = await fetch(address, {
      method,
      body: options.body,
      headers: { "Fovea-Session": sessionKey.get() ?? "none", ...options.headers },
      cache: "no-store",
      signal: AbortSignal.timeout(1000 * (options.patience ?? USUAL_PATIENCE)),
    });
    const bytes = await response.arrayBuffer();
    // A proxy answers for a server that is away.
    if (response.status < 500 || response.headers.has("Fovea-Version")) {
      connection.setReachable(true);
      return { status: response.status, headers: response.headers, bytes };
    }
  } catch {
    // Browsers do not say why a request failed.
  }
  connection.setReachable(false);
  throw new Refusal(0, { message: UNREACHABLE });
}

function queryString(query: Query): string {
  const pairs = Object.entries(query).flatMap(([name, given]) =>
    [given ?? []].flat().map((value) => [name, String(value)]),
  );
  return pairs.length > 0 ? `?${new URLSearchParams(pairs)}` : "";
}
