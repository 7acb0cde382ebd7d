import { useEffect, useState } from "preact/hooks";
import { useChanges } from "../views/hooks";
import { Notice, Page } from "../views/Page";
import { Login } from "./Login";
import { repeat } from "./parts/polling";
import { Shell } from "./Shell";
import { connection } from "./server/connection";
import { Refusal } from "./server/request";
import { logIn, resume, takeToken } from "./server/session";

/** Finds out who is there, and shows the login or the console. The address stays as it is meanwhile. */
export function App() {
  useChanges(connection);
  const [failure, setFailure] = useState<Refusal>();
  const { account } = connection;
  useEffect(() => {
    const enter = async () => {
      const token = takeToken();
      // A token that is no longer valid leads to the login form.
      await (token ? logIn("", token).catch(resume) : resume()).catch((thrown) => setFailure(Refusal.of(thrown)));
    };
    const onToken = () => location.hash.startsWith("#token=") && enter();
    addEventListener("hashchange", onToken);
    return repeat(async () => (connection.account === undefined ? enter() : undefined), 1);
  }, []);
  if (account) {
    return <Shell account={account} />;
  }
  return (
    <Page>
      {account === null ? (
        <Login />
      ) : (
        <Notice kind="loading" title="Connecting">
          {failure && `Still trying: ${failure.message}.`}
        </Notice>
      )}
    </Page>
  );
}
