package org.fovea.web.internal.routes;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.fovea.api.http.Access;
import org.fovea.api.knowledge.Knowledge;
import org.fovea.api.live.Workbench;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.Document;
import org.fovea.api.source.SavedText;
import org.fovea.web.internal.http.Exchange;
import org.fovea.web.internal.http.Failures;
import org.fovea.web.internal.http.Json;
import org.fovea.web.internal.http.Problem;
import org.fovea.web.internal.http.Reply;
import org.fovea.web.internal.http.Route;
import org.fovea.web.internal.http.Slot;
import org.fovea.web.internal.http.Uploads;

/** Checks, trials and queries. Compiling a template can run its code, so that too is for administrators. */
public final class WorkbenchRoutes {
    private static final String TRIAL = "/api/trial";
    private static final int USUAL_ROWS = 1000;

    private final Slot<Workbench> workbench;
    private final Uploads.Limit templateLimit;

    public WorkbenchRoutes(Services services, Uploads.Limit templateLimit) {
        this.workbench = services.workbench();
        this.templateLimit = templateLimit;
    }

    public List<Route> routes() {
        return List.of(
                Route.of("POST", "/api/check", Access.ADMINISTRATOR, this::check, "name", "set"),
                Route.of("POST", TRIAL, Access.ADMINISTRATOR, this::trial, "name", "set", "from", "to"),
                Route.of("DELETE", TRIAL, Access.ADMINISTRATOR, exchange -> stop()),
                Route.of("POST", "/api/query", Access.VIEWER, this::query, "limit"));
    }

    private Reply check(Exchange exchange) {
        Workbench.Check check = workbench.get().check(template(exchange), parameters(exchange));
        return Reply.json(
                200, new Json().with("template", check.template()).with("diagnostics", describe(check.diagnostics())));
    }

    private Reply trial(Exchange exchange) {
        Workbench.Trial trial = workbench
                .get()
                .run(template(exchange), parameters(exchange), exchange.query().span());
        return Reply.json(
                200,
                new Json()
                        .withSeconds("from", trial.span().start())
                        .withSeconds("to", trial.span().end())
                        .with("shortened", trial.shortened())
                        .with("events", trial.events())
                        .with("diagnostics", describe(trial.problems()))
                        .with("picture", new Json.Verbatim(trial.picture())));
    }

    private Reply stop() {
        workbench.get().stopTrial();
        return Reply.noContent();
    }

    private Reply query(Exchange exchange) {
        int limit = Paging.limit(exchange, USUAL_ROWS);
        Knowledge.Table table = workbench.get().query(SavedText.decode(exchange.body(templateLimit)), limit + 1);
        return Reply.json(
                200,
                new Json()
                        .with("columns", table.columns())
                        .with("rows", table.rows().stream().limit(limit).toList())
                        .with("more", table.rows().size() > limit));
    }

    private Document template(Exchange exchange) {
        return new Document(exchange.query().text("name").orElse("template"), exchange.body(templateLimit));
    }

    private static Map<String, String> parameters(Exchange exchange) {
        Map<String, String> parameters = new LinkedHashMap<>();
        for (String assignment : exchange.query().all("set")) {
            String[] parts = assignment.split("=", 2);
            if (parts.length < 2) {
                throw new Problem(
                        400, "bad-parameter", "set cannot be " + Problem.quote(assignment), "give NAME=VALUE");
            }
            parameters.put(parts[0].replaceFirst("^\\$\\$", ""), parts[1]);
        }
        return parameters;
    }

    private static List<Json> describe(List<Diagnostic> diagnostics) {
        return diagnostics.stream().map(Failures::describe).toList();
    }
}
