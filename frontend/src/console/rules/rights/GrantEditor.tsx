import { IconButton } from "../../../views/Icon";
import { named, Select, Tick } from "../../parts/fields";
import type { Application, Grant, RuleAccess } from "../payloads";

export const ROLES: Record<Grant["role"], string> = {
  operator: "Business operator",
  manager: "Rule manager",
  developer: "Application developer",
};

const ACCESS: [RuleAccess, string][] = [
  ["read-only", "Can be read"],
  ["full", "Can be changed"],
  ["hidden", "Are hidden"],
];

export function firstGrant({ name, spaces }: Application): Grant {
  return { application: name, role: "operator", space: spaces[0]?.id };
}

interface GrantProps {
  applications: readonly Application[];
  grant: Grant;
  onChange(grant: Grant): void;
  onRemove(): void;
}

export function GrantEditor({ applications, grant, onChange, onRemove }: GrantProps) {
  const { application, space, role } = grant;
  const find = (wanted: string) => applications.find(({ name }) => name === wanted);
  const spaces = find(application)?.spaces ?? [];
  const withPresent = (options: [string, string][], present: string): [string, string][] =>
    options.some(([id]) => id === present) ? options : [...options, [present, `${present} (gone)`]];
  const changeRole = (chosen: Grant["role"]) =>
    onChange({ application, role: chosen, space: chosen === "developer" ? undefined : (space ?? spaces[0]?.id) });
  return (
    <fieldset class="grant stack">
      <legend class="unseen">A right</legend>
      <div class="row">
        <div class="pair grow">
          <Select
            label="Role"
            value={role}
            options={Object.entries(ROLES) as [Grant["role"], string][]}
            onChange={changeRole}
          />
          <Select
            label="Application"
            value={application}
            options={withPresent(
              applications.map(({ name, title }) => [name, title]),
              application,
            )}
            onChange={(name) =>
              onChange({
                ...grant,
                application: name,
                space: role === "developer" ? undefined : find(name)?.spaces[0]?.id,
              })
            }
          />
          {space !== undefined && (
            <Select
              label="Space"
              value={space}
              options={withPresent(named(spaces), space)}
              onChange={(id) => onChange({ ...grant, space: id })}
            />
          )}
          {role === "operator" && (
            <Select
              label="Rules of others"
              value={grant.ruleAccess ?? "read-only"}
              options={ACCESS}
              onChange={(ruleAccess) => onChange({ ...grant, ruleAccess })}
            />
          )}
        </div>
        <IconButton icon="close" kind="quiet" label="Remove this right" onClick={onRemove} />
      </div>
      {role === "operator" && (
        <div>
          <Tick checked={grant.preparedOnly ?? false} onChange={(preparedOnly) => onChange({ ...grant, preparedOnly })}>
            May use suggested actions only
          </Tick>
          <Tick
            checked={grant.editableTemplates ?? false}
            onChange={(editableTemplates) => onChange({ ...grant, editableTemplates })}
          >
            May unlock a rule from its template
          </Tick>
        </div>
      )}
    </fieldset>
  );
}
