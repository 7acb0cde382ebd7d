import type { ComponentChildren } from "preact";
import { byId } from "../desk";
import type { Block, BlockInput, Body, Catalog, Clause, Condition, OfferedCondition, Piece } from "../payloads";
import { valueAt } from "./body";
import { ValueText } from "./ValueText";
import { inWords } from "./values";

type Words = Pick<Block, "wording" | "inputs">;

/** A block's words. Unless they are given, its blanks show their defaults or their names. */
export function Wording({ of, blank }: { of: Words; blank?: (input: BlockInput) => ComponentChildren }) {
  const draw = blank ?? ((input: BlockInput) => <Gap input={input} />);
  return (
    <>
      {of.wording.map(({ text, input }, index) => {
        const found = byId(of.inputs, input);
        return found ? draw(found) : blank ? unquoted(of.wording, index) : text;
      })}
    </>
  );
}

function Gap({ input: { name, type, value } }: { input: BlockInput }) {
  return (
    <span class="gap" title={name}>
      {value === undefined ? name : inWords(value, type)}
    </span>
  );
}

/** A blank stands out by itself, and a long one would leave its quotation marks on lines of their own. */
function unquoted(wording: readonly Piece[], index: number): string {
  const quoted = (place: number) =>
    wording[place]?.input && wording[place - 1]?.text?.endsWith('"') && wording[place + 1]?.text?.startsWith('"');
  return (wording[index]?.text ?? "").slice(quoted(index - 1) ? 1 : 0, quoted(index + 1) ? -1 : undefined);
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
    const blank = (input: BlockInput) => {
      const value = valueAt(body, pathOf(input.id));
      return value ? (
        <strong>
          <ValueText value={value} type={input.type} outputs={pattern?.outputs ?? []} />
        </strong>
      ) : (
        <Gap input={input} />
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
