import type { ComponentChildren } from "preact";
import { byId } from "../desk";
import type { Block, BlockInput, Body, Catalog, Clause, Condition, OfferedCondition } from "../payloads";
import { valueAt } from "./body";
import { ValueText } from "./ValueText";

type Words = Pick<Block, "wording" | "inputs">;

/** A block's words. Unless they are given, its blanks show the names of their inputs. */
export function Wording({ of, blank }: { of: Words; blank?: (input: BlockInput) => ComponentChildren }) {
  const draw = blank ?? (({ name }: BlockInput) => <span class="gap">{name}</span>);
  return (
    <>
      {of.wording.map(({ text, input }) => {
        const found = byId(of.inputs, input);
        return found ? draw(found) : text;
      })}
    </>
  );
}

export function offerFor(offers: readonly OfferedCondition[] | undefined, { output, operator }: Condition) {
  return offers?.find((each) => each.output === output && each.operator === operator);
}

export function wordsOf({ wording, input }: OfferedCondition): Words {
  return {
    wording: wording.map((piece) => (piece.input ? { input: input?.id } : piece)),
    inputs: input ? [input] : [],
  };
}

export function leadOf({ exception }: Pick<Condition, "exception">): string {
  return exception ? "unless" : "only if";
}

/** A template or a prepared pair in one line, with its open blanks. */
export function Preview({ body, catalog }: { body: Body; catalog: Catalog }) {
  const pattern = byId(catalog.patterns, body.pattern);
  const words = (of: Words | undefined, pathOf: (input: string) => string) => {
    const blank = ({ id, name, type }: BlockInput) => {
      const value = valueAt(body, pathOf(id));
      return value ? (
        <strong>
          <ValueText {...{ value, type }} outputs={pattern?.outputs ?? []} />
        </strong>
      ) : (
        <span class="gap">{name}</span>
      );
    };
    return of ? <Wording of={of} blank={blank} /> : "(no longer there)";
  };
  return (
    <span class="wording">
      {words(pattern, (id) => `inputs.${id}`)}
      {body.bindings.map(({ action, conditions }, index) => (
        <>
          , {words(byId(catalog.actions, action), (id) => `bindings.${index}.inputs.${id}`)}
          {conditions?.map((condition, place) => {
            const offer = offerFor(pattern?.conditions, condition);
            return [
              ` ${leadOf(condition)} `,
              words(offer && wordsOf(offer), () => `bindings.${index}.conditions.${place}`),
            ];
          })}
        </>
      ))}
    </span>
  );
}

/** A stored rule, as the server words it. */
export function Clauses({ of }: { of: readonly Clause[] }) {
  return (
    <div class="clauses">
      {of.map(({ kind, pieces }) => (
        <p class={kind}>{pieces.map(({ text, path }) => (path ? <strong>{text}</strong> : text))}</p>
      ))}
    </div>
  );
}
