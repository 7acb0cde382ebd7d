import { createContext } from "preact";
import { useContext, useState } from "preact/hooks";
import { type Polled, useRepeated } from "../parts/polling";
import { connection } from "../server/connection";
import { get, path, Refusal } from "../server/request";
import type { Application, Catalog, Desk, Named } from "./payloads";

const SECONDS_IF_ABSENT = 20;

export const DeskContext = createContext<{ desk: Desk; refresh(): void } | undefined>(undefined);

/** What the person may do with rules; null on a server without rule management. */
export function usePolledDesk(): Polled<Desk | null> {
  const [absent, setAbsent] = useState(false);
  const load = async () => {
    const desk = await getIfPresent<Desk>("api/desk");
    setAbsent(desk === null);
    return desk && { ...desk, applications: desk.applications.map(toldApart) };
  };
  return useRepeated("desk", load, absent ? SECONDS_IF_ABSENT : 2);
}

/** One text can be deployed under several names. */
function toldApart(application: Application, _: number, all: Application[]): Application {
  const { name, title } = application;
  const shared = all.some((other) => other !== application && other.title === title);
  return shared ? { ...application, title: `${title} (${name})` } : application;
}

/** For the pages that are only shown where there is a desk. */
export function useDesk() {
  const provided = useContext(DeskContext);
  if (!provided) {
    throw new Error("this page needs rule management");
  }
  return provided;
}

export function hasRules(desk: Desk | undefined): boolean {
  return desk !== undefined && (desk.administrator || desk.applications.length > 0 || !connection.viewer);
}

export function managedBy(desk: Desk | undefined): Application[] {
  return desk?.applications.filter(({ role }) => role !== "operator") ?? [];
}

export async function getIfPresent<T>(route: string): Promise<T | null> {
  try {
    return await get<T>(route);
  } catch (thrown) {
    if (Refusal.of(thrown).status === 404) {
      return null;
    }
    throw thrown;
  }
}

export function applicationRoute(application: string): string {
  return path`api/desk/applications/${application}`;
}

export function ruleRoute(application: string, rule: string): string {
  return applicationRoute(application) + path`/rules/${rule}`;
}

export function spaceRoute(application: string, space: string): string {
  return applicationRoute(application) + path`/spaces/${space}`;
}

/** Undefined until the space is chosen and its catalog has come. */
export function useCatalog(application: Application, space: string | undefined): Polled<Catalog> {
  const version = byId(application.spaces, space)?.version;
  const load = async () => (space ? get<Catalog>(spaceRoute(application.name, space)) : undefined);
  const polled = useRepeated(`${application.version} ${space} ${version}`, load, 5);
  return { ...polled, value: polled.value?.space.id === space ? polled.value : undefined };
}

export function byId<T extends { id: string }>(things: readonly T[] | undefined, id: string | undefined) {
  return things?.find((thing) => thing.id === id);
}

export function nameOf(things: readonly Named[] | undefined, id: string): string {
  return byId(things, id)?.name ?? id;
}
