import type { FunctionComponent } from "preact";
import { HealthPage } from "./HealthPage";
import { LivePage } from "./live/LivePage";
import type { Place } from "./place";
import { QueryPage } from "./QueryPage";
import { StreamsPage } from "./StreamsPage";
import { SituationsPage } from "./situations/SituationsPage";
import { TemplatesPage } from "./templates/TemplatesPage";

export interface ConsolePage {
  /** The first part of its address. What follows is the page's own. */
  path: string;
  title: string;
  View: FunctionComponent<{ place: Place }>;
}

/** In the order of the navigation. The first is shown on opening. */
export const PAGES: readonly ConsolePage[] = [
  { path: "live", title: "Live", View: LivePage },
  { path: "situations", title: "Situations", View: SituationsPage },
  { path: "templates", title: "Templates", View: TemplatesPage },
  { path: "query", title: "Query", View: QueryPage },
  { path: "streams", title: "Streams", View: StreamsPage },
  { path: "health", title: "Health", View: HealthPage },
];
