import type { Binding, Block } from "../payloads";
import type { Assembly } from "./assembly";
import { preparedFor } from "./body";
import { Choices } from "./Choices";
import { Wording } from "./Wording";

/** The actions that are prepared for the pattern, and then the others, for those who may use them. */
export function ActionChooser({ assembly, onChoose }: { assembly: Assembly; onChoose(binding: Binding): void }) {
  const { catalog, pattern } = assembly;
  const prepared = ({ id }: Block) => preparedFor(catalog, pattern.id, id);
  const suggested = catalog.actions.filter(prepared);
  const others = catalog.space.preparedOnly ? [] : catalog.actions.filter((action) => !prepared(action));
  const group = (title: string, actions: Block[]) =>
    actions.length > 0 && (
      <section class="stack" aria-label={title}>
        <h3>{title}</h3>
        <Choices
          of={actions}
          more={(action) => (
            <span class="wording">
              <Wording of={action} />
            </span>
          )}
          barred={barred}
          onChoose={(action) => onChoose({ action: action.id, inputs: prepared(action)?.inputs })}
        />
      </section>
    );
  return (
    <div class="stack action-chooser">
      {group("Suggested actions", suggested)}
      {group(suggested.length > 0 ? "Other actions" : "Actions", others)}
      {suggested.length + others.length === 0 && (
        <p class="banner warning">No action is prepared for this pattern. Ask whoever manages this space.</p>
      )}
    </div>
  );
}

/** As when an action goes out through a channel, and none of its kind is set up. */
function barred({ inputs }: Block): string | undefined {
  const empty = inputs.find(({ editable, validator }) => editable && validator?.oneOf?.length === 0);
  return empty && `There is no ${empty.name} to choose yet. Ask an administrator.`;
}
