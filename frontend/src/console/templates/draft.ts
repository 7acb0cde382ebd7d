import { withPlainLineEnds } from "../editor/Editor";
import type { Stream, Template } from "../server/payloads";
import { get, path, request } from "../server/request";
import { starter } from "./starter";

/** A template as it stands in the editor. */
export interface Draft {
  text: string;
  /** Values for its parameters, as lines of NAME=VALUE. */
  overrides: string;
  /** The deployed version that it began from. */
  base: string | undefined;
}

/** What is deployed under a name, or without one, a small template to begin with. */
export async function loadDraft(name: string | undefined): Promise<Draft> {
  if (name === undefined) {
    const [stream] = await get<Stream[]>("api/streams", { limit: 1 });
    return { text: starter(stream?.measurement ?? "temperature", stream?.value ?? 0), overrides: "", base: undefined };
  }
  const { version, parameters } = await get<Template>(path`api/templates/${name}/status`);
  const { bytes } = await request("GET", path`api/templates/${name}`);
  const overrides = Object.entries(parameters).map(([parameter, value]) => `${parameter}=${value}`);
  return { text: decode(bytes), overrides: overrides.join("\n"), base: version };
}

export function assignments({ overrides }: Draft): string[] {
  return overrides
    .split("\n")
    .map((line) => line.trim().replace(/\s*=\s*/, "="))
    .filter(Boolean);
}

/** As the server reads a template's file: UTF-16 by its mark, else UTF-8, else Windows-1252. */
export function decode(bytes: ArrayBuffer): string {
  const [first, second] = new Uint8Array(bytes);
  const encoding = first === 0xff || second === 0 ? "utf-16le" : first === 0xfe || first === 0 ? "utf-16be" : "utf-8";
  try {
    return withPlainLineEnds(new TextDecoder(encoding, { fatal: true }).decode(bytes));
  } catch {
    return withPlainLineEnds(new TextDecoder("windows-1252").decode(bytes));
  }
}
