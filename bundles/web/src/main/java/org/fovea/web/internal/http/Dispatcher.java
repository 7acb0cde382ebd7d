package org.fovea.web.internal.http;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.fovea.api.http.Access;
import org.fovea.api.live.Accounts.Account;

/** Takes each request through the gate to its route. No route is reached in any other way. */
public final class Dispatcher extends Handler.Abstract {
    private static final Account NOBODY = new Account("", Set.of(), "");

    private final Router router;
    private final Gate gate;
    private final Uploads uploads;

    public Dispatcher(List<Route> routes, Extensions extensions, Gate gate, Uploads uploads) {
        this.router = new Router(routes, extensions::routes);
        this.gate = gate;
        this.uploads = uploads;
    }

    @Override
    public boolean handle(Request request, Response response, Callback callback) {
        // A client that waits for our work is not idle. One that stalls a read or a write still times out.
        request.addIdleTimeoutListener(timeout -> false);
        Reply reply = answer(request);
        if (request.getHeaders().contains(SessionKey.HEADER)) {
            // The console has a form of its own.
            reply.withoutBrowserPrompt();
        }
        reply.send(response, reply.isRefusal() ? Leftovers.discardedBefore(callback, request) : callback);
        return true;
    }

    private Reply answer(Request request) {
        String method = request.getMethod();
        String path = Objects.requireNonNullElse(request.getHttpURI().getPath(), "/");
        try (Uploads.Share share = uploads.share()) {
            Optional<Router.Match> found = router.find(method, path);
            Access access = found.map(match -> match.route().access()).orElse(Access.ANY);
            Account who = access == Access.PUBLIC ? NOBODY : gate.admit(request, access);
            Router.Match match = found.orElseThrow(() -> router.miss(method, path));
            return match.route().action().apply(new Exchange(request, match, who, gate, share));
        } catch (RuntimeException e) {
            return Failures.reply(method + " " + path, e);
        }
    }
}
