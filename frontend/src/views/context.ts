import type { ComponentChildren } from "preact";
import type { Series } from "../model/measurement";
import type { Scene } from "../model/scene";
import type { Situation } from "../model/situation";
import type { ViewState } from "../model/view-state";

/** What every view is given. */
export interface ViewProps {
  scene: Scene;
  view: ViewState;
}

/** What a live page adds to the views. */
export interface Extensions {
  /** Beside a situation's status, in the list and in its details. */
  situationTags?: (situation: Situation) => ComponentChildren;
  situationActions?: (situation: Situation) => ComponentChildren;
  nodeActions?: (node: string) => ComponentChildren;
  /** A node's readings, in place of the scene's. It is asked again every few seconds while the scene changes. */
  loadSeries?: (node: string) => Promise<Series[]>;
  /** Below the list. */
  belowList?: ComponentChildren;
  /** Says why there is no situation. */
  emptyHint?: ComponentChildren;
}
