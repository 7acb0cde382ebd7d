import { link } from "../../place";

export function Crumbs({ names }: { names: string[] }) {
  return (
    <h1 class="clipped">
      <a href={link("studio")}>Studio</a>
      {names.map((name) => [<span class="muted"> / </span>, name])}
    </h1>
  );
}
