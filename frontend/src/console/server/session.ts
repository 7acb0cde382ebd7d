import { connection } from "./connection";
import type { Account } from "./payloads";
import { get, Refusal, send, sessionKey } from "./request";

export async function logIn(name: string, password: string): Promise<void> {
  const body = JSON.stringify({ name, password });
  const { key, ...account } = await send<Account & { key: string }>("POST", "api/session", { body });
  sessionKey.set(key);
  connection.setAccount(account);
}

export async function logOut(): Promise<void> {
  await send("DELETE", "api/session");
  sessionKey.set(undefined);
  connection.setAccount(null);
}

/** Asks who we are. Throws if the server cannot say yet. */
export async function resume(): Promise<void> {
  try {
    connection.setAccount(await get<Account>("api/session"));
  } catch (thrown) {
    if (![401, 403].includes(Refusal.of(thrown).status)) {
      throw thrown;
    }
    connection.setAccount(null);
  }
}

/** The token of an address such as `fovea demo --live` prints. It leaves the address, which may be shared. */
export function takeToken(): string | undefined {
  const token = /^#token=(.+)/.exec(location.hash)?.[1];
  if (token) {
    history.replaceState(null, "", location.pathname);
  }
  return token;
}
