import type { ResultLine } from "../../model/data";
import { formatCount, formatDuration, formatMoment } from "../../model/format";
import type { Situation } from "../../model/situation";
import type { Extensions, ViewProps } from "../context";
import { NodeLinks, nameOf, SituationLink, StatusChip, tint } from "../marks";
import { Iterations } from "./Iterations";
import { ValueList } from "./ValueList";
import "./details.css";

type Props = ViewProps & { situation: Situation };

const WHY: Record<ResultLine["type"], string> = {
  interim: "",
  final: "It ran its course and gave a final result.",
  false: "A closer look showed it to be a false situation.",
  merged: "It met another situation, which took over its nodes.",
  failed: "Its template made an error.",
  unfinished: "It was still alive when the events ran out.",
  closed: "An operator closed it.",
};

export function SituationDetails({ scene, view, situation, extensions }: Props & { extensions: Extensions }) {
  const props = { scene, view, situation };
  const iteration = view.iterationOf(situation, scene);
  const outlived =
    view.timeIn(scene) > situation.end ? situation.iterations.findLast((each) => each.results[0]) : undefined;
  const latest = iteration ?? outlived;
  const result = latest && situation.resultUpTo(latest);
  const actions = extensions.situationActions?.(situation);
  return (
    <>
      <section>
        <div class="row details-title">
          <span class="dot" style={tint(situation, scene)} />
          <h2>{nameOf(situation, scene)}</h2>
          <StatusChip status={situation.status} />
          {extensions.situationTags?.(situation)}
        </div>
        <Facts {...props} />
        {actions && <div class="wrap">{actions}</div>}
      </section>
      <section aria-label="Values" style={tint(situation, scene)}>
        <h3>{result ? `Values of iteration ${result.iteration}` : "Values"}</h3>
        {result ? (
          <ValueList {...props} result={result} />
        ) : (
          <p class="muted">
            {situation.hasValues ? "None at this time. Choose a later iteration." : "It has published none."}
          </p>
        )}
      </section>
      {situation.ending && <Cause {...props} ending={situation.ending} />}
      <Iterations {...props} current={iteration} />
    </>
  );
}

function Facts({ scene, view, situation }: Props) {
  const { template, number, stretches } = situation;
  const kin = scene.situations.filter((other) => other.template === template);
  const numbered = (numbers: (number | undefined)[]) => kin.filter((other) => numbers.includes(other.number));
  const relations: [string, Situation[]][] = [
    ["Split from", numbered([stretches[0]?.splitFrom])],
    ["Split off", kin.filter((other) => other.stretches.some((stretch) => stretch.splitFrom === number))],
    ["Took over", kin.filter((other) => other.stretches.some((stretch) => stretch.ending?.into === number))],
    ["Merged into", numbered(stretches.map((stretch) => stretch.ending?.into))],
    ["Left again", numbered(stretches.slice(1).map((stretch) => stretch.splitFrom))],
  ];
  const indicated = situation.indications[0]?.nodes;
  return (
    <dl class="facts">
      <dt>Started</dt>
      <dd class="figures">{formatMoment(situation.start)}</dd>
      <dt>{situation.ending ? "Lasted" : "So far"}</dt>
      <dd class="figures">
        {formatDuration(situation.end - situation.start)}, {formatCount(situation.iterationCount, "iteration")}
      </dd>
      {indicated && (
        <>
          <dt>Indicated by</dt>
          <dd>
            <NodeLinks names={indicated} view={view} />
          </dd>
        </>
      )}
      {relations
        .filter(([, others]) => others.length > 0)
        .map(([relation, others]) => (
          <>
            <dt>{relation}</dt>
            <dd class="wrap">
              {others.slice(0, 4).map((other) => (
                <SituationLink {...{ scene, view }} situation={other} />
              ))}
              {others.length > 4 && <span class="muted small">and {others.length - 4} more</span>}
            </dd>
          </>
        ))}
      {stretches.length > 1 && (
        <>
          <dt>Came back</dt>
          <dd class="figures">
            {stretches
              .slice(1)
              .map((stretch) => formatMoment(stretch.start))
              .join("; ")}
          </dd>
        </>
      )}
    </dl>
  );
}

function Cause({ scene, ending }: Props & { ending: ResultLine }) {
  const cause = scene.cause(ending);
  return (
    <section aria-label="Why it ended">
      <h3>Why it ended</h3>
      <p>{WHY[ending.type]}</p>
      {cause && ending.type !== "unfinished" && (
        <p class="muted small">
          {cause.reason.replace(/^(the|it) /, (word) => word.charAt(0).toUpperCase() + word.slice(1))}
        </p>
      )}
      {cause?.excerpt && <pre>{cause.excerpt}</pre>}
    </section>
  );
}
