import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { formatCount, formatMoment, formatNumber } from "../../../model/format";
import { Notice } from "../../../views/Page";
import { ActionButton, SearchField } from "../../parts/controls";
import { sentence } from "../../parts/Failure";
import { named, Select } from "../../parts/fields";
import { Loaded } from "../../parts/Panel";
import { usePolled } from "../../parts/polling";
import { type Column, Table } from "../../parts/Table";
import { link, type Place, useAddress } from "../../place";
import { sendJson } from "../../server/request";
import { applicationRoute, byId, nameOf, ruleRoute, useDesk } from "../desk";
import type { Application, Rule } from "../payloads";
import { OwnerCell, StateCell } from "./cells";
import { Marks, Schedule } from "./marks";
import { RuleDetail } from "./RuleDetail";

const PAGE = 100;
const CHOICES = ["space", "owner", "name", "rule"] as const;

type Choices = Record<(typeof CHOICES)[number], string>;

/** An application's rules, with the details of one beside them. */
export function RuleTable({ application, place }: { application: Application; place: Place }) {
  const [choices, setChoices] = useState(
    () => Object.fromEntries(CHOICES.map((name) => [name, place.parameters.get(name) ?? ""])) as Choices,
  );
  const [most, setMost] = useState(PAGE);
  const [deleted, setDeleted] = useState<Rule>();
  const given = Object.entries(choices).filter(([, value]) => value);
  useAddress(place, link("rules", { application: application.name, ...Object.fromEntries(given) }));
  const rules = usePolled<Rule[]>(`${applicationRoute(application.name)}/rules`);
  const choose = (changed: Partial<Choices>) => setChoices({ ...choices, ...changed });
  const chosen = byId(rules.value, choices.rule);
  const opener = useRef<HTMLElement>();
  useLayoutEffect(() => (chosen ? undefined : opener.current?.focus()), [chosen?.id]);
  const shared = { application, onChanged: rules.refresh };
  const open = (rule: Rule, button: HTMLElement) => {
    opener.current = button;
    choose({ rule: rule.id });
  };
  const close = () => choose({ rule: "" });
  const restore = async ({ id, version }: Rule) => {
    // Deleting made a version too.
    await sendJson("POST", `${ruleRoute(application.name, id)}/rollback`, { to: version, version: version + 1 });
    setDeleted(undefined);
    rules.refresh();
  };
  const columns: Column<Rule>[] = [
    { title: "State", cell: (rule) => <StateCell {...shared} rule={rule} /> },
    { title: "Rule", kind: "prose", cell: (rule) => <NameCell {...{ rule, open }} current={rule === chosen} /> },
    { title: "Space", cell: ({ space }) => nameOf(application.spaces, space) },
    { title: "Owner", cell: (rule) => <OwnerCell {...shared} rule={rule} /> },
    { title: "Fired", kind: "number", cell: (rule) => <Fired rule={rule} /> },
  ];
  const table = (all: Rule[]) => {
    const listed = all.filter((rule) => matches(rule, choices)).sort((a, b) => a.name.localeCompare(b.name));
    return (
      <>
        {all.length > 0 && <Filters {...{ application, choices, choose }} rules={all} onRefresh={rules.refresh} />}
        <Table
          rows={listed.slice(0, most)}
          columns={columns}
          keyOf={({ id }) => id}
          classOf={(rule) => `${rule.writable ? "" : "read-only"}${rule === chosen ? " chosen" : ""}`}
          empty={
            <Notice title={all.length > 0 ? "No rule matches" : "No rules yet"}>
              {all.length === 0 && "A rule says in one sentence what should happen when something is found."}
            </Notice>
          }
        />
        {listed.length > most && (
          <button type="button" class="button" onClick={() => setMost(most + PAGE)}>
            Show more of {formatCount(listed.length, "rule")}
          </button>
        )}
      </>
    );
  };
  return (
    <div class={`fill rule-desk${chosen ? " open" : ""}`}>
      <section class="card stack rule-list" aria-label="Rules">
        <Heading application={application} />
        {!application.running && (
          <p class="banner warning">
            These rules are not running. {application.reason && sentence(application.reason)}
          </p>
        )}
        {deleted && (
          <div class="toolbar" role="status">
            <span>“{deleted.name}” is deleted.</span>
            {deleted.consistency === "ok" && <ActionButton label="Undo" action={() => restore(deleted)} />}
          </div>
        )}
        <Loaded from={rules}>{table}</Loaded>
      </section>
      {chosen && (
        <RuleDetail
          {...shared}
          key={chosen.id}
          rule={chosen}
          onClose={close}
          onDeleted={() => {
            setDeleted(chosen);
            close();
          }}
        />
      )}
    </div>
  );
}

function matches(rule: Rule, { space, owner, name }: Choices): boolean {
  const text = `${rule.name} ${rule.sentence}`.toLowerCase();
  const words = name.toLowerCase().split(/\s+/);
  return (
    ["", rule.space].includes(space) && ["", rule.owner].includes(owner) && words.every((word) => text.includes(word))
  );
}

function Heading({ application }: { application: Application }) {
  const { applications } = useDesk().desk;
  const parameters = { application: application.name };
  return (
    <div class="toolbar">
      <h1>Rules</h1>
      {applications.length > 1 && (
        <Select
          bare
          label="Application"
          value={application.name}
          options={applications.map(({ name, title }) => [name, title])}
          onChange={(name) => location.assign(link("rules", { application: name }))}
        />
      )}
      <span class="grow" />
      {application.spaces.some(({ usable }) => usable) && (
        <span class="row">
          <a class="button" href={link("rules", parameters, "template")}>
            From a template
          </a>
          <a class="button primary" href={link("rules", parameters, "new")}>
            New rule
          </a>
        </span>
      )}
    </div>
  );
}

interface FilterProps {
  application: Application;
  rules: Rule[];
  choices: Choices;
  choose(changed: Partial<Choices>): void;
  onRefresh(): void;
}

function Filters({ application, rules, choices, choose, onRefresh }: FilterProps) {
  const owners = [...new Set([...rules.map(({ owner }) => owner), choices.owner])].filter(Boolean).sort();
  return (
    <div class="toolbar">
      <SearchField label="Search rules" value={choices.name} onInput={(name) => choose({ name })} />
      {(application.spaces.length > 1 || choices.space) && (
        <Select
          bare
          label="Space"
          value={choices.space}
          options={[["", "All spaces"], ...named(application.spaces)]}
          onChange={(space) => choose({ space })}
        />
      )}
      <Select
        bare
        label="Owner"
        value={choices.owner}
        options={[["", "All owners"], ...owners.map((owner) => [owner, owner] as const)]}
        onChange={(owner) => choose({ owner })}
      />
      <button type="button" class="button quiet" title="The list also refreshes by itself" onClick={onRefresh}>
        Refresh
      </button>
    </div>
  );
}

interface NameProps {
  rule: Rule;
  current: boolean;
  open(rule: Rule, button: HTMLElement): void;
}

function NameCell({ rule, current, open }: NameProps) {
  return (
    <div class="rule-name">
      <p class="wrap">
        <button type="button" class="link" aria-expanded={current} onClick={(event) => open(rule, event.currentTarget)}>
          {rule.name}
        </button>
        <Marks rule={rule} />
      </p>
      <p class="muted small rule-gist">{sentence(rule.sentence)}</p>
      {rule.schedule.length > 0 && (
        <details class="small">
          <summary>Schedule</summary>
          <Schedule rule={rule} />
        </details>
      )}
    </div>
  );
}

function Fired({ rule: { firings, lastFired } }: { rule: Rule }) {
  return (
    <span>
      <strong class="fired">{formatNumber(firings)}</strong>
      {lastFired !== undefined && <span class="whole muted small last-fired">{formatMoment(lastFired)} UTC</span>}
    </span>
  );
}
