import type { ComponentChildren } from "preact";
import "../styles/base.css";
import "./page.css";

interface PageProps {
  title?: ComponentChildren;
  nav?: ComponentChildren;
  actions?: ComponentChildren;
  children: ComponentChildren;
}

/** The bar on top, and below it all the room that the window has. */
export function Page({ title, nav, actions, children }: PageProps) {
  return (
    <div class="page">
      <header class="page-bar">
        <span class="brand">
          <svg width="22" height="22" viewBox="0 0 22 22" aria-hidden="true">
            <circle
              cx="11"
              cy="11"
              r="9.5"
              fill="none"
              stroke="currentColor"
              stroke-width="1.8"
              stroke-dasharray="3.5 2.47"
            />
            <circle cx="11" cy="11" r="4.5" fill="currentColor" />
          </svg>
          Fovea
        </span>
        {title && <h1 class="clipped">{title}</h1>}
        {nav}
        <div class="page-actions row">{actions}</div>
      </header>
      <main>{children}</main>
    </div>
  );
}

interface NoticeProps {
  kind?: "empty" | "loading" | "error";
  title: string;
  children?: ComponentChildren;
}

/** Stands where there is nothing to show, and says why. */
export function Notice({ kind = "empty", title, children }: NoticeProps) {
  return (
    <div class={`notice ${kind}`} role={kind === "error" ? "alert" : "status"}>
      <strong>{title}</strong>
      {children && <p class="muted">{children}</p>}
    </div>
  );
}
