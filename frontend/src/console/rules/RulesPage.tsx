import { useRef } from "preact/hooks";
import { Notice } from "../../views/Page";
import { Loaded } from "../parts/Panel";
import { useRepeated } from "../parts/polling";
import { link, type Place } from "../place";
import { getIfPresent, ruleRoute, useDesk } from "./desk";
import type { Application, Rule } from "./payloads";
import { RuleTable } from "./table/RuleTable";
import { Wizard } from "./wizard/Wizard";

/** The table, and under the items `new`, `template` and `edit`, the wizards. */
export function RulesPage({ place }: { place: Place }) {
  const { applications, administrator } = useDesk().desk;
  const wanted = place.parameters.get("application");
  const application = applications.find(({ name }) => wanted === null || name === wanted);
  if (applications.length === 0) {
    return (
      <Notice title="There are no rules for you yet">
        {administrator ? (
          <>
            Rules belong to an application. Add one in the <a href={link("studio")}>Studio</a>.
          </>
        ) : (
          "Ask an administrator for the right to work in a rule space."
        )}
      </Notice>
    );
  }
  if (!application) {
    return (
      <Notice title="There is no such application">
        It may be gone, or not yours to see. <a href={link("rules")}>Your rules</a>
      </Notice>
    );
  }
  switch (place.item) {
    case "new":
      return <Wizard application={application} start="Pattern" />;
    case "template":
      return <Wizard application={application} start="Template" />;
    case "edit":
      return <Editing application={application} id={place.parameters.get("rule") ?? ""} />;
    default:
      return <RuleTable key={application.name} {...{ application, place }} />;
  }
}

function Editing({ application, id }: { application: Application; id: string }) {
  const route = ruleRoute(application.name, id);
  const rule = useRepeated(route, () => getIfPresent<Rule>(route), 2);
  const opened = useRef(false);
  opened.current ||= rule.value?.writable ?? false;
  return (
    <Loaded from={rule}>
      {(stored) =>
        opened.current ? (
          <Wizard application={application} edited={{ id, stored, refresh: rule.refresh }} />
        ) : (
          <Notice title={stored ? "You may only read this rule" : "There is no such rule"}>
            <a href={link("rules", { application: application.name, rule: id })}>Back to the rules</a>
          </Notice>
        )
      }
    </Loaded>
  );
}
