import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Switch } from "../../../parts/controls";
import { DialogButton } from "../../../parts/DialogButton";
import { sentence } from "../../../parts/Failure";
import { useFocus } from "../../../parts/focus";
import { Loaded } from "../../../parts/Panel";
import { usePolled } from "../../../parts/polling";
import { send } from "../../../server/request";
import { byId, nameOf, spaceRoute, useCatalog } from "../../desk";
import type { Application, Blocks, Catalog, Named, Space } from "../../payloads";
import { Choices } from "../../sentence/Choices";
import { Preview, Wording } from "../../sentence/Wording";
import { Crumbs } from "../Crumbs";
import { BlockForm } from "./BlockForm";
import type { FormProps } from "./ItemForm";
import { keyOf } from "./saving";
import { PreparedForm, TemplateForm } from "./sentences";

const TABS = {
  Patterns: ["business pattern", "What operators can watch for, in their words."],
  Actions: ["business action", "What operators can have done, in their words."],
  Prepared: ["prepared binding", "Which actions are suggested for which patterns, and with what values."],
  Templates: ["rule template", "Whole rules, with some blanks left open."],
} as const;

type Tab = keyof typeof TABS;
type Form = (shared: Omit<FormProps<never>, "item">) => ComponentChildren;

/** The building blocks of a rule space, for its managers. */
export function BlocksPage({ application, space }: { application: Application; space: Space }) {
  const route = spaceRoute(application.name, space.id);
  const polled = usePolled<Blocks>(`${route}/blocks`, {}, 5);
  const catalog = useCatalog(application, space.id);
  const [tab, setTab] = useState<Tab>("Patterns");
  const [open, setOpen] = useState<{ form: Form }>();
  const onDone = () => {
    setOpen(undefined);
    polled.refresh();
    catalog.refresh();
  };
  const content = (blocks: Blocks, loaded: Catalog) =>
    open ? (
      open.form({ application, route, blocks, catalog: loaded, onDone })
    ) : (
      <>
        {blocks.problems?.map(({ message }) => (
          <p class="banner warning">The blocks saved here no longer fit the application. {sentence(message)}</p>
        ))}
        <Overview {...{ tab, setTab, blocks }} catalog={loaded} onOpen={(form) => setOpen({ form })} />
        {blocks.edited && (
          <div class="toolbar">
            <p class="muted grow small">These blocks were changed here, and replace those of the application's text.</p>
            <DialogButton
              label="Go back to the text's"
              title="Go back to the application's blocks"
              verb="Go back"
              action={() => send("DELETE", `${route}/blocks`).then(onDone)}
            >
              <p>All changes made here are dropped. Rules that need them stop until they are repaired.</p>
            </DialogButton>
          </div>
        )}
      </>
    );
  return (
    <div class="sheet narrow">
      <Crumbs names={[application.title, space.name]} />
      <Loaded from={polled}>{(blocks) => <Loaded from={catalog}>{(loaded) => content(blocks, loaded)}</Loaded>}</Loaded>
    </div>
  );
}

interface OverviewProps {
  tab: Tab;
  setTab(tab: Tab): void;
  blocks: Blocks;
  catalog: Catalog;
  onOpen(form: Form): void;
}

function Overview({ tab, setTab, blocks, catalog, onOpen }: OverviewProps) {
  const frame = useFocus<HTMLElement>();
  const [noun, purpose] = TABS[tab];
  const listing = <T extends Named>(items: T[], more: (item: T) => ComponentChildren, form: (item?: T) => Form) => (
    <>
      <Choices of={items} more={more} onChoose={(item) => onOpen(form(item))} />
      <p>
        <button type="button" class="button primary" onClick={() => onOpen(form())}>
          New {noun}
        </button>
      </p>
    </>
  );
  const blocksOf = (kind: "patterns" | "actions") => {
    const others = catalog[kind].filter(({ id }) => !byId(blocks[kind], id));
    return (
      <>
        {listing(
          blocks[kind],
          ({ id, wording }) => {
            const block = byId(catalog[kind], id);
            return <span class="wording">{block ? <Wording of={block} /> : wording}</span>;
          },
          (item) => (shared) => <BlockForm {...shared} {...{ kind, item }} />,
        )}
        {others.length > 0 && (
          <p class="muted small">
            Also offered, as their definitions word them: {others.map(({ name }) => name).join(", ")}.
          </p>
        )}
      </>
    );
  };
  const pairs = blocks.prepared.map((item) => ({
    id: keyOf(item),
    name: `${nameOf(catalog.patterns, item.pattern)} → ${nameOf(catalog.actions, item.action)}`,
    item,
  }));
  return (
    <section class="card stack" aria-label="Building blocks" tabIndex={-1} ref={frame}>
      <Switch choices={Object.keys(TABS) as Tab[]} value={tab} onChange={setTab} />
      <p class="muted">{purpose}</p>
      {tab === "Patterns" && blocksOf("patterns")}
      {tab === "Actions" && blocksOf("actions")}
      {tab === "Prepared" &&
        listing(
          pairs,
          ({ item }) => <Preview body={{ pattern: item.pattern, bindings: [item] }} catalog={catalog} />,
          (pair) => (shared) => <PreparedForm {...shared} item={pair?.item} />,
        )}
      {tab === "Templates" &&
        listing(
          blocks.templates,
          (template) => <Preview body={template} catalog={catalog} />,
          (item) => (shared) => <TemplateForm {...shared} item={item} />,
        )}
    </section>
  );
}
