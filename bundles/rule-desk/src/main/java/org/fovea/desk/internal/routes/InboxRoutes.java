package org.fovea.desk.internal.routes;

import static org.fovea.desk.internal.routes.Calls.route;

import java.util.List;
import java.util.Set;
import org.fovea.api.http.WebRequest;
import org.fovea.api.http.WebRoute;
import org.fovea.desk.internal.actions.Inboxes;
import org.fovea.desk.internal.data.Fields;
import org.fovea.desk.internal.data.Json;

/** The caller's own inbox. No route leads to another's. */
public record InboxRoutes(Inboxes inboxes) {
    private static final int LARGEST_BODY = 64 << 10;

    public List<WebRoute> routes() {
        return List.of(route("GET", "/inbox", this::read, "before", "limit"), route("POST", "/inbox/read", this::mark));
    }

    private Object read(WebRequest request) {
        String account = request.account().id();
        Long before = request.query().number("before", 0, Long.MAX_VALUE).orElse(null);
        long limit = request.query().number("limit", 1, Inboxes.KEPT).orElse(100L);
        return Json.object("entries", inboxes.read(account, before, (int) limit), "unread", inboxes.unread(account));
    }

    private Object mark(WebRequest request) {
        String account = request.account().id();
        Fields marks = Fields.of(request.json(LARGEST_BODY)).only("numbers", "upTo", "read");
        Set<Long> numbers = Set.copyOf(marks.numbers("numbers"));
        long upTo = marks.optionalNumber("upTo").orElse(0L);
        inboxes.mark(account, number -> number <= upTo || numbers.contains(number), marks.flag("read", true));
        return Json.object("unread", inboxes.unread(account));
    }
}
