const PATHS = {
  play: "M5 3.2v9.6L13 8z",
  pause: "M5.5 3.5v9M10.5 3.5v9",
  close: "M4 4l8 8M12 4l-8 8",
  plus: "M8 3.5v9M3.5 8h9",
  minus: "M3.5 8h9",
  fit: "M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10",
  download: "M8 2.5v8M4.5 7.5 8 11l3.5-3.5M3 13.5h10",
  left: "M10 3.5 5.5 8l4.5 4.5",
  right: "M6 3.5 10.5 8 6 12.5",
  arrow: "M8 13V3M4.5 6.5 8 3l3.5 3.5",
} as const;

/** Decoration only: its button needs a label. */
export function Icon({ name, turn = 0 }: { name: keyof typeof PATHS; turn?: number }) {
  return (
    <svg class="icon" width="16" height="16" viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} fill={name === "play" ? "currentColor" : "none"} transform={`rotate(${turn} 8 8)`} />
    </svg>
  );
}

interface IconButtonProps {
  icon: keyof typeof PATHS;
  label: string;
  kind?: string;
  disabled?: boolean;
  onClick: () => void;
}

export function IconButton({ icon, label, kind = "", disabled, onClick }: IconButtonProps) {
  return (
    <button type="button" class={`button square ${kind}`} aria-label={label} title={label} {...{ disabled, onClick }}>
      <Icon name={icon} />
    </button>
  );
}
