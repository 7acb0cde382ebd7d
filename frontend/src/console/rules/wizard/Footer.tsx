import type { ComponentChildren } from "preact";

export interface FooterProps {
  onBack: (() => void) | undefined;
  onCancel(): void;
}

export function Footer({ onBack, onCancel, children }: FooterProps & { children?: ComponentChildren }) {
  return (
    <div class="toolbar form-footer">
      <button type="button" class="button quiet" onClick={onCancel}>
        Cancel
      </button>
      <span class="grow" />
      {onBack && (
        <button type="button" class="button" onClick={onBack}>
          Back
        </button>
      )}
      {children}
    </div>
  );
}
