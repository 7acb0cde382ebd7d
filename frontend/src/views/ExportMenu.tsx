import { toCsv, toGeoJson } from "../model/export";
import type { Scene } from "../model/scene";
import { Icon } from "./Icon";

export function ExportMenu({ scene }: { scene: Scene }) {
  const results = () => scene.situations.flatMap((situation) => situation.results);
  const save = (extension: string, type: string, text: string) => {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([text], { type }));
    link.download = `results${scene.complete ? "" : "-thinned"}.${extension}`;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  };
  const button = (format: string, onClick: () => void) => (
    <button
      type="button"
      class="button"
      aria-label={`Export as ${format}`}
      title={`Export as ${format}`}
      onClick={onClick}
    >
      <Icon name="download" />
      {format}
    </button>
  );
  return (
    <>
      {button("GeoJSON", () => save("geojson", "application/geo+json", toGeoJson(results(), scene.map)))}
      {button("CSV", () => save("csv", "text/csv", toCsv(results())))}
    </>
  );
}
