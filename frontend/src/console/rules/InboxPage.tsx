import { useState } from "preact/hooks";
import { formatMoment, formatNumber } from "../../model/format";
import { Notice } from "../../views/Page";
import { ActionButton } from "../parts/controls";
import { Loaded, Panel } from "../parts/Panel";
import { usePolled } from "../parts/polling";
import { link } from "../place";
import { sendJson } from "../server/request";
import { useDesk } from "./desk";
import type { Inbox, InboxEntry } from "./payloads";

const PAGE = 50;

export function UnreadCount({ count }: { count: number }) {
  return count > 0 ? (
    <span class="chip unread-count">
      {formatNumber(count)}
      <span class="unseen"> unread</span>
    </span>
  ) : null;
}

/** What rules have told the person, newest first. */
export function InboxPage() {
  const { refresh } = useDesk();
  const [before, setBefore] = useState<number>();
  const inbox = usePolled<Inbox>("api/desk/inbox", { before, limit: PAGE });
  const mark = async (marks: object) => {
    await sendJson("POST", "api/desk/inbox/read", marks);
    inbox.refresh();
    refresh();
  };
  const { unread = 0, entries = [] } = inbox.value ?? {};
  const tools = (
    <>
      <output class="muted">{inbox.value && (unread > 0 ? `${formatNumber(unread)} unread` : "Nothing unread")}</output>
      {entries.length > 0 && before === undefined && (
        <ActionButton label="Mark all as read" action={() => mark({ upTo: entries[0]?.number })} />
      )}
    </>
  );
  return (
    <div class="sheet narrow">
      <Panel title="Inbox" tools={tools}>
        <Loaded from={inbox}>
          {() =>
            entries.length === 0 ? (
              <Notice title="No messages">
                When one of the <a href={link("rules")}>rules</a> notifies you, its message appears here.
              </Notice>
            ) : (
              <ol class="entries inbox">
                {entries.map((entry) => (
                  <Message key={entry.number} {...{ entry, mark }} />
                ))}
              </ol>
            )
          }
        </Loaded>
        {(before !== undefined || entries.length === PAGE) && (
          <div class="toolbar">
            <button type="button" class="button" disabled={before === undefined} onClick={() => setBefore(undefined)}>
              Newest
            </button>
            <button
              type="button"
              class="button"
              disabled={entries.length < PAGE}
              onClick={() => setBefore(entries.at(-1)?.number)}
            >
              Older
            </button>
          </div>
        )}
      </Panel>
    </div>
  );
}

function Message({ entry, mark }: { entry: InboxEntry; mark(marks: object): Promise<void> }) {
  const { number, application, rule, ruleName, time, subject, text, read } = entry;
  const headed = subject !== "" && subject !== text && subject !== ruleName;
  return (
    <li class={read ? "message" : "message unread"}>
      <div class="grow">
        {!read && <span class="unseen">Unread: </span>}
        <p class="entry-text headline">{headed ? subject : text || subject}</p>
        {headed && <p class="entry-text">{text}</p>}
        <p class="muted small">
          <span class="figures">{formatMoment(time)} UTC</span> ·{" "}
          <a href={link("rules", { application, rule })}>{ruleName}</a>
        </p>
      </div>
      <ActionButton
        label={read ? "Mark as unread" : "Mark as read"}
        action={() => mark({ numbers: [number], read: !read })}
      />
    </li>
  );
}
