package org.fovea.web.internal.routes;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import org.fovea.api.http.Access;
import org.fovea.api.live.Operations;
import org.fovea.api.live.Operations.Action;
import org.fovea.api.live.Operations.Situation;
import org.fovea.api.model.AreaRegistration;
import org.fovea.api.processing.Mute;
import org.fovea.web.internal.http.Arguments;
import org.fovea.web.internal.http.Exchange;
import org.fovea.web.internal.http.Json;
import org.fovea.web.internal.http.Problem;
import org.fovea.web.internal.http.Reply;
import org.fovea.web.internal.http.Route;
import org.fovea.web.internal.http.Slot;

/** What an operator sees and does. */
public final class OperationRoutes {
    private static final String SITUATION = "/api/situations/{template}/{number}";
    private static final int LONGEST_NOTE = 2000;

    private final Slot<Operations> operations;

    public OperationRoutes(Services services) {
        this.operations = services.operations();
    }

    public List<Route> routes() {
        return List.of(
                Route.view("/api/situations", this::situations, "template", "live", "search", "offset", "limit"),
                Route.view(SITUATION, this::situation),
                Route.of("POST", SITUATION + "/acknowledge", Access.ADMINISTRATOR, this::acknowledge),
                Route.of("POST", SITUATION + "/close", Access.ADMINISTRATOR, this::close),
                Route.view("/api/mutes", exchange -> mutes()),
                Route.of("POST", "/api/mutes", Access.ADMINISTRATOR, this::mute),
                Route.of("DELETE", "/api/mutes/{node}", Access.ADMINISTRATOR, this::unmute),
                Route.view("/api/areas", exchange -> areas()),
                Route.view("/api/actions", this::actions, "after", "limit"));
    }

    private Reply situations(Exchange exchange) {
        String template = exchange.query().text("template").orElse(null);
        boolean live = exchange.query().flag("live");
        Paging.Fetch<Situation> all =
                (offset, limit) -> operations.get().situations(template, live, (int) offset, limit);
        return Paging.byOffset(
                exchange,
                exchange.query()
                        .text("search")
                        .<Paging.Fetch<Situation>>map(words -> new SituationSearch(words, all))
                        .orElse(all),
                OperationRoutes::view);
    }

    private Reply situation(Exchange exchange) {
        return Reply.json(200, view(find(exchange)));
    }

    private Reply acknowledge(Exchange exchange) {
        String note = note(exchange.fields("note"));
        if (!operations.get().acknowledge(exchange.variable("template"), number(exchange), note, exchange.who())) {
            throw noSituation(exchange);
        }
        return situation(exchange);
    }

    private Reply close(Exchange exchange) {
        String note = note(exchange.fields("note"));
        if (!operations.get().close(exchange.variable("template"), number(exchange), note, exchange.who())) {
            throw new Problem(
                    409, "ended", "situation " + find(exchange).number() + " has ended", "there is nothing to close");
        }
        return situation(exchange);
    }

    private Reply mutes() {
        return Reply.list(
                operations.get().mutes(),
                mute -> new Json()
                        .with("node", mute.node())
                        .withSeconds("until", mute.until() == Mute.FOREVER ? null : mute.until())
                        .with("note", mute.reason()));
    }

    private Reply mute(Exchange exchange) {
        Arguments fields = exchange.fields("nodes", "duration", "note");
        if (fields.all("nodes").isEmpty()) {
            throw fields.missing("nodes", "{\"nodes\": [\"panel_7\"], \"duration\": \"2h\"}");
        }
        operations
                .get()
                .mute(fields.all("nodes"), fields.duration("duration").orElse(null), note(fields), exchange.who());
        return mutes();
    }

    private Reply unmute(Exchange exchange) {
        operations.get().unmute(List.of(exchange.variable("node")), exchange.who());
        return Reply.noContent();
    }

    private Reply areas() {
        List<Json> areas = new ArrayList<>();
        new TreeMap<>(operations.get().areas())
                .forEach((template, held) -> held.forEach(area -> areas.add(view(template, area))));
        return Reply.json(200, areas);
    }

    private Reply actions(Exchange exchange) {
        return Paging.byNumber(
                exchange,
                (after, limit) -> operations.get().actions(after, limit),
                Action::number,
                OperationRoutes::view);
    }

    private Situation find(Exchange exchange) {
        return operations
                .get()
                .situation(exchange.variable("template"), number(exchange))
                .orElseThrow(() -> noSituation(exchange));
    }

    private static int number(Exchange exchange) {
        if (!exchange.variable("number").matches("\\d{1,9}")) {
            throw noSituation(exchange);
        }
        return Integer.parseInt(exchange.variable("number"));
    }

    private static String note(Arguments fields) {
        String note = fields.text("note").orElse("");
        if (note.length() > LONGEST_NOTE) {
            throw new Problem(400, "bad-field", "the note is too long", "keep it within 2,000 characters");
        }
        return note;
    }

    private static Problem noSituation(Exchange exchange) {
        return Problem.notFound(
                "situation " + Problem.quote(exchange.variable("template") + "/" + exchange.variable("number")),
                "GET /api/situations lists them, under the templates' own names");
    }

    private static Json view(Situation situation) {
        return new Json()
                .with("template", situation.template())
                .with("situation", situation.number())
                .with("live", situation.ending() == null)
                .with("ending", situation.ending())
                .with("reason", situation.reason())
                .withSeconds("started", situation.started())
                .with("nodes", situation.nodes())
                .with("iteration", situation.iteration())
                .withSeconds("start", situation.frame().start())
                .withSeconds("end", situation.frame().end())
                .with("results", situation.results())
                .with("acknowledgedBy", situation.acknowledgedBy());
    }

    private static Json view(String template, AreaRegistration area) {
        return new Json()
                .with("template", template)
                .with("situation", area.situation())
                .with("iteration", area.iteration())
                .withSeconds("start", area.frame().start())
                .withSeconds("end", area.frame().end())
                .with("locked", area.locked())
                .with("focus", area.focus());
    }

    private static Json view(Action action) {
        return new Json()
                .with("number", action.number())
                .with("at", action.at())
                .withSeconds("eventTime", action.eventTime())
                .with("who", action.who())
                .with("kind", action.kind())
                .with("subject", action.subject())
                .with("detail", action.detail());
    }
}
