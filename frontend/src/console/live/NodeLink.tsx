import { shortName } from "../../model/format";
import { link } from "../place";

/** Leads to a node on the live map. */
export function NodeLink({ node }: { node: string }) {
  return (
    <a href={link("live", { node })} title={node}>
      {shortName(node)}
    </a>
  );
}
