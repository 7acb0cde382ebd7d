import type { ComponentChildren } from "preact";
import { sentence } from "../../parts/Failure";
import { byId } from "../desk";
import type { Block, BlockInput } from "../payloads";
import type { Assembly } from "./assembly";
import { Blank, shownValue } from "./Blank";
import { within, withValue } from "./body";
import { Wording } from "./Wording";

interface ClauseProps {
  assembly: Assembly;
  block: Block;
  /** The path of its inputs. */
  prefix: string;
  /** The inputs for which the rule has a value. */
  given: object | undefined;
  tools?: ComponentChildren;
}

/** The words of a pattern or an action with their blanks, and what is wrong with those. */
export function BlockClause({ assembly, block, prefix, given = {}, tools }: ClauseProps) {
  const blank = (input: BlockInput) => (
    <Blank assembly={assembly} input={withSuggestions(input, block, assembly)} path={`${prefix}.${input.id}`} />
  );
  const editable = block.inputs.filter((input) => input.editable);
  const unworded = editable.filter(({ id }) => !block.wording.some(({ input }) => input === id));
  const surplus = Object.keys(given).filter((id) => !byId(editable, id));
  const at = (id: string) => assembly.problems.filter(({ path }) => within(path, `${prefix}.${id}`));
  return (
    <>
      <div class="clause">
        <div class="words">
          <Wording of={block} blank={blank} />
          {unworded.map((input) => (
            <>
              , {input.name}: {blank(input)}
            </>
          ))}
        </div>
        {tools}
      </div>
      {editable.flatMap((input) => {
        const filled = shownValue({ assembly, input, path: `${prefix}.${input.id}` }) !== undefined;
        return (filled || assembly.strict ? at(input.id) : []).map(({ message }) => (
          <Mark verb={filled ? "change" : "add"} message={message} />
        ));
      })}
      {surplus.flatMap((id) =>
        at(id).map(({ message }) => (
          <Mark verb="remove" message={message}>
            <button
              type="button"
              class="button"
              onClick={() => assembly.onChange(withValue(assembly.body, `${prefix}.${id}`, undefined))}
            >
              Remove this value
            </button>
          </Mark>
        )),
      )}
    </>
  );
}

/** The ready-made action for the inbox takes two words and the names of accounts, which nobody should have to guess. */
function withSuggestions(input: BlockInput, { definition }: Block, { catalog }: Assembly): BlockInput {
  const recipient = definition === "notify" && input.id === "to" && !input.validator;
  return recipient ? { ...input, suggestions: ["me", "everyone", ...catalog.owners] } : input;
}

interface MarkProps {
  verb: "add" | "change" | "remove";
  message: string;
  children?: ComponentChildren;
}

/** What must be done to a clause. */
export function Mark({ verb, message, children }: MarkProps) {
  return (
    <div class="mark">
      <span class="chip bad">{verb}</span> <span>{sentence(message)}</span> {children}
    </div>
  );
}
