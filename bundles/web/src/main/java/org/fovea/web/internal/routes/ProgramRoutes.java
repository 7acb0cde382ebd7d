package org.fovea.web.internal.routes;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.fovea.api.http.Access;
import org.fovea.api.live.Deployments;
import org.fovea.api.live.Programs;
import org.fovea.api.program.ProgramKind;
import org.fovea.api.program.ProgramSource;
import org.fovea.api.source.Document;
import org.fovea.web.internal.http.Exchange;
import org.fovea.web.internal.http.Failures;
import org.fovea.web.internal.http.Json;
import org.fovea.web.internal.http.Problem;
import org.fovea.web.internal.http.Reply;
import org.fovea.web.internal.http.Route;
import org.fovea.web.internal.http.Slot;
import org.fovea.web.internal.http.Uploads;

/** Programs, under a path for each kind. */
public final class ProgramRoutes {
    private final Slot<Programs> programs;
    private final Uploads.Limit limit;

    public ProgramRoutes(Services services, Uploads.Limit limit) {
        this.programs = services.programs();
        this.limit = limit;
    }

    public List<Route> routes() {
        return Stream.of(ProgramKind.values()).flatMap(this::routes).toList();
    }

    private Stream<Route> routes(ProgramKind kind) {
        String all = "/api/" + kind.collection();
        String one = all + "/{name}";
        return Stream.of(
                Route.view(
                        all,
                        exchange -> Reply.list(
                                programs.get().list().stream()
                                        .filter(program -> program.kind() == kind)
                                        .toList(),
                                ProgramRoutes::view)),
                Route.view(one, exchange -> text(exchange, kind)),
                Route.view(one + "/status", exchange -> Reply.json(200, view(find(exchange, kind)))),
                Route.of("PUT", one, Access.ADMINISTRATOR, exchange -> put(exchange, kind), Route.ANY_PARAMETER),
                Route.of("DELETE", one, Access.ADMINISTRATOR, exchange -> remove(exchange, kind)));
    }

    private Reply put(Exchange exchange, ProgramKind kind) {
        Map<String, String> parameters = DeploymentRoutes.parameters(exchange);
        Document text = DeploymentRoutes.document(exchange, limit);
        Programs service = programs.get();
        int done = service.find(text.name()).isPresent() ? 200 : 201;
        Programs.Deployed program = service.put(new ProgramSource(kind, text, parameters), exchange.who());
        return Reply.json(program.status() == Deployments.Status.ACTIVE ? done : 202, view(program));
    }

    private Reply text(Exchange exchange, ProgramKind kind) {
        ProgramSource source =
                programs.get().source(find(exchange, kind).name()).orElseThrow(() -> none(exchange, kind));
        return Reply.bytes(200, "text/plain; charset=utf-8", source.document().content());
    }

    private Reply remove(Exchange exchange, ProgramKind kind) {
        if (!programs.get().remove(find(exchange, kind).name(), exchange.who())) {
            throw none(exchange, kind);
        }
        return Reply.noContent();
    }

    private Programs.Deployed find(Exchange exchange, ProgramKind kind) {
        return programs.get()
                .find(exchange.variable("name"))
                .filter(program -> program.kind() == kind)
                .orElseThrow(() -> none(exchange, kind));
    }

    private static Problem none(Exchange exchange, ProgramKind kind) {
        return Problem.notFound(
                kind.word() + " " + Problem.quote(exchange.variable("name")),
                "GET /api/" + kind.collection() + " lists them");
    }

    private static Json view(Programs.Deployed program) {
        return new Json()
                .with("name", program.name())
                .with("kind", program.kind())
                .with("status", program.status())
                .with("reason", program.reason())
                .with("version", program.version())
                .with("running", program.running())
                .withSeconds("since", program.since())
                .with("parameters", new TreeMap<>(program.parameters()))
                .with(
                        "warnings",
                        program.warnings().stream().map(Failures::describe).toList());
    }
}
