import { formatCount } from "../model/format";
import type { Scene } from "../model/scene";

/** What went wrong in the run, and what the picture leaves out. */
export function Remarks({ scene }: { scene: Scene }) {
  const section = (kind: string, title: string, lines: readonly string[]) =>
    lines.length > 0 && (
      <details class={`remarks ${kind}`} open={kind === "problems" || lines.length < 3}>
        <summary>{title}</summary>
        <ul>
          {lines.map((line) => (
            <li>{line}</li>
          ))}
        </ul>
      </details>
    );
  return (
    <>
      {section("problems", formatCount(scene.problems.length, "error"), scene.problems)}
      {section("notes", "Thinned out for this view", scene.notes)}
    </>
  );
}
