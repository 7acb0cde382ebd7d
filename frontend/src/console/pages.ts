import type { FunctionComponent } from "preact";
import { HealthPage } from "./HealthPage";
import { LivePage } from "./live/LivePage";
import type { Place } from "./place";
import { QueryPage } from "./QueryPage";
import { hasRules, managedBy } from "./rules/desk";
import { InboxPage } from "./rules/InboxPage";
import type { Desk } from "./rules/payloads";
import { RulesPage } from "./rules/RulesPage";
import { RightsPage } from "./rules/rights/RightsPage";
import { StudioPage } from "./rules/studio/StudioPage";
import { StreamsPage } from "./StreamsPage";
import { connection } from "./server/connection";
import { SituationsPage } from "./situations/SituationsPage";
import { TemplatesPage } from "./templates/TemplatesPage";

export interface ConsolePage {
  /** The first part of its address. What follows is the page's own. */
  path: string;
  title: string;
  View: FunctionComponent<{ place: Place }>;
  /** Whether the person has a use for it. There is no desk without rule management. */
  shown(desk: Desk | undefined): boolean;
}

const viewer = () => connection.viewer;
const administrator = (desk: Desk | undefined) => desk?.administrator ?? false;
const manager = (desk: Desk | undefined) => administrator(desk) || managedBy(desk).length > 0;

/** In the order of the navigation. The first is shown on opening. */
export const PAGES: readonly ConsolePage[] = [
  { path: "live", title: "Live", View: LivePage, shown: viewer },
  { path: "situations", title: "Situations", View: SituationsPage, shown: viewer },
  { path: "rules", title: "Rules", View: RulesPage, shown: hasRules },
  { path: "inbox", title: "Inbox", View: InboxPage, shown: hasRules },
  { path: "templates", title: "Templates", View: TemplatesPage, shown: viewer },
  { path: "studio", title: "Studio", View: StudioPage, shown: manager },
  { path: "query", title: "Query", View: QueryPage, shown: viewer },
  { path: "streams", title: "Streams", View: StreamsPage, shown: viewer },
  { path: "health", title: "Health", View: HealthPage, shown: viewer },
  { path: "rights", title: "Rights", View: RightsPage, shown: administrator },
];
