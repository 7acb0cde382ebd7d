import { useEffect } from "preact/hooks";
import { formatClock } from "../model/format";
import { Notice, Page } from "../views/Page";
import { LevelChip, useHealth } from "./HealthPage";
import { PAGES } from "./pages";
import { Failure, sentence } from "./parts/Failure";
import { useTask } from "./parts/task";
import { link, usePlace } from "./place";
import { DeskContext, usePolledDesk } from "./rules/desk";
import { UnreadCount } from "./rules/InboxPage";
import { connection } from "./server/connection";
import type { Account } from "./server/payloads";
import { logOut } from "./server/session";

/** The navigation, the state of the connection, and the page that the address names. */
export function Shell({ account }: { account: Account }) {
  const place = usePlace();
  const polled = usePolledDesk();
  const desk = polled.value ?? undefined;
  const pages = PAGES.filter(({ shown }) => shown(desk));
  const page = place.page === "" ? pages[0] : pages.find(({ path }) => path === place.page);
  const health = useHealth().value?.status ?? "ok";
  const leaving = useTask();
  useEffect(() => {
    document.title = `${page?.title ?? "Not found"} · Fovea`;
  }, [page]);
  const nav = (
    <nav aria-label="Pages">
      {pages.map(({ path, title }) => (
        <a href={link(path)} aria-current={path === page?.path ? "page" : undefined}>
          {title} {path === "health" && health !== "ok" && <LevelChip level={health} />}
          {path === "inbox" && <UnreadCount count={desk?.unread ?? 0} />}
        </a>
      ))}
    </nav>
  );
  const actions = (
    <>
      <span class="muted clipped account" title={account.roles.join(", ")}>
        {account.name}
        {connection.viewer && !connection.administrator && " (viewer)"}
      </span>
      {account.session && (
        <button type="button" class="button" onClick={() => leaving.run(logOut)}>
          Log out
        </button>
      )}
    </>
  );
  return (
    <Page nav={nav} actions={actions}>
      <div class="console">
        {connection.lostAt !== undefined && (
          <p class="banner warning" role="alert">
            <strong>Disconnected</strong> since {formatClock(connection.lostAt / 1000)} UTC. What you see may be out of
            date. The console keeps trying, and will catch up by itself.
          </p>
        )}
        <Failure of={leaving.failure} lead="You are still logged in" />
        {page ? (
          <DeskContext.Provider value={desk && { desk, refresh: polled.refresh }}>
            <page.View place={place} key={place} />
          </DeskContext.Provider>
        ) : polled.value === undefined ? (
          <Notice kind="loading" title="Loading">
            {polled.failure && sentence(polled.failure.message)}
          </Notice>
        ) : pages.length === 0 ? (
          <Notice title="There is nothing here for you">This server has no rule management.</Notice>
        ) : (
          <Notice title="There is no such page">Choose one above.</Notice>
        )}
      </div>
    </Page>
  );
}
