import { useEffect, useMemo, useState } from "preact/hooks";
import { at } from "../../model/collections";
import type { IndicationLine } from "../../model/data";
import { formatClock, formatCount, shortName } from "../../model/format";
import type { Series } from "../../model/measurement";
import type { Scene } from "../../model/scene";
import type { Extensions, ViewProps } from "../context";
import { More, NodeLinks, SituationLink } from "../marks";
import { Notice } from "../Page";
import { Chart } from "./Chart";

const RELOAD_MILLIS = 3000;

export function NodeDetails({ scene, view, name, extensions }: ViewProps & { name: string; extensions: Extensions }) {
  const { map } = scene;
  const node = map.find(name);
  const { own, indications, situations } = useMemo(() => {
    const isThis = (other: string) => other === name || (node !== undefined && map.find(other) === node);
    return {
      own:
        node === undefined
          ? []
          : scene.measurements.filter((each) => each.has(node, map)).map((each) => each.series(node, map)),
      indications: scene.indications.filter((indication) => indication.nodes.some(isThis)),
      situations: scene.situations.filter((situation) => [...situation.nodes].some(isThis)),
    };
  }, [scene, scene.version, name]);
  const loaded = useLoadedSeries(scene, name, extensions.loadSeries);
  const series = (extensions.loadSeries ? loaded : own) ?? [];
  const drawn = series instanceof Error ? [] : series.filter((each) => each.times.length > 0);
  const actions = extensions.nodeActions?.(name);
  return (
    <>
      <section>
        <h2 class="details-title">{shortName(name)}</h2>
        <dl class="facts">
          <dt>Node</dt>
          <dd>{name}</dd>
          {node !== undefined && <Facts {...{ scene, view, node }} />}
          {situations.length > 0 && (
            <>
              <dt>Locked by</dt>
              <dd class="wrap">
                {situations.slice(0, 20).map((situation) => (
                  <SituationLink {...{ scene, view, situation }} />
                ))}
                {situations.length > 20 && <span class="muted small">and {situations.length - 20} more</span>}
              </dd>
            </>
          )}
        </dl>
        {actions && <div class="wrap">{actions}</div>}
      </section>
      <section aria-label="Readings">
        {drawn.map((each) => (
          <Chart {...{ scene, view, indications, situations, node }} series={each} key={each.measurement} />
        ))}
        {series instanceof Error ? (
          <Notice kind="error" title="The readings could not be loaded">
            {series.message}
          </Notice>
        ) : extensions.loadSeries && !loaded ? (
          <Notice kind="loading" title="Loading readings" />
        ) : (
          drawn.length === 0 && (
            <p class="muted">
              {node === undefined
                ? "This node is not on the map."
                : map.portsOf.has(node) || map.linkOf.get(node)?.ports.length
                  ? "It has no readings of its own. Choose one of its ports."
                  : "It has no numbers or texts to draw."}
            </p>
          )
        )}
      </section>
      <Indications {...{ scene, view, indications }} />
    </>
  );
}

function Facts({ scene: { map }, view, node }: ViewProps & { node: number }) {
  const position = map.position(node);
  const port = map.ports.get(node);
  const link = map.linkOf.get(node);
  const related: [string, number[]][] = [
    ["Port of", port ? [port.owner] : []],
    ["Faces", port?.link ? [port.link.from + port.link.to - port.owner] : []],
    ["Joins", link ? [link.from, link.to] : []],
    ["Ports", map.portsOf.get(node) ?? link?.ports ?? []],
    ["Linked to", [...new Set(map.neighbours.get(node))]],
  ];
  return (
    <>
      {map.type(node) && (
        <>
          <dt>Type</dt>
          <dd>{map.type(node)}</dd>
        </>
      )}
      {map.geographic && !port && !link && (
        <>
          <dt>Position</dt>
          <dd class="figures">
            {position
              ? `${position.lat.toFixed(5)}, ${position.lon.toFixed(5)}`
              : "unknown; its place on the map is made up"}
          </dd>
        </>
      )}
      {related
        .filter(([, nodes]) => nodes.length > 0)
        .map(([relation, nodes]) => (
          <>
            <dt>{relation}</dt>
            <dd>
              <NodeLinks names={nodes.map((other) => at(map.names, other))} view={view} />
            </dd>
          </>
        ))}
    </>
  );
}

function Indications({ scene, view, indications }: ViewProps & { indications: readonly IndicationLine[] }) {
  const [shown, setShown] = useState(8);
  return (
    <section aria-label="Indications">
      <h3>{indications.length > 0 ? formatCount(indications.length, "indication") : "No indications"}</h3>
      <table class="table">
        <tbody>
          {indications.slice(0, shown).map(({ template, time, classification, situation, joined, reason }) => {
            const target = scene.situation(template, situation ?? joined?.[0] ?? 0);
            return (
              <tr title={reason}>
                <td>
                  <button type="button" class="link" onClick={() => view.moveTo(time)}>
                    {formatClock(time)}
                  </button>
                </td>
                <td>{classification}</td>
                <td>{target && <SituationLink {...{ scene, view }} situation={target} />}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <More left={indications.length - shown} onClick={() => setShown(shown + 200)} />
    </section>
  );
}

/** Undefined while the first answer is awaited. */
function useLoadedSeries(scene: Scene, name: string, load: Extensions["loadSeries"]): Series[] | Error | undefined {
  const [answer, setAnswer] = useState<Series[] | Error>();
  useEffect(() => {
    let open = true;
    let timer: number | undefined;
    let loadedVersion = -1;
    const refresh = async () => {
      if (load && loadedVersion !== scene.version) {
        loadedVersion = scene.version;
        setAnswer(await load(name).catch((error) => (error instanceof Error ? error : new Error(String(error)))));
      }
      timer = open && load ? window.setTimeout(refresh, RELOAD_MILLIS) : undefined;
    };
    void refresh();
    return () => {
      open = false;
      window.clearTimeout(timer);
    };
  }, [scene, name]);
  return answer;
}
