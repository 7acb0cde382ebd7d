package org.fovea.web.internal.routes;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.fovea.api.http.Access;
import org.fovea.api.live.Deployments;
import org.fovea.api.live.Deployments.Part;
import org.fovea.api.live.Deployments.Status;
import org.fovea.api.live.Deployments.Template;
import org.fovea.api.source.Document;
import org.fovea.web.internal.http.Exchange;
import org.fovea.web.internal.http.Failures;
import org.fovea.web.internal.http.Json;
import org.fovea.web.internal.http.Problem;
import org.fovea.web.internal.http.Reply;
import org.fovea.web.internal.http.Route;
import org.fovea.web.internal.http.Slot;
import org.fovea.web.internal.http.Uploads;

/** Templates and knowledge. */
public final class DeploymentRoutes {
    private static final String TEMPLATE = "/api/templates/{name}";
    private static final String KNOWLEDGE = "/api/knowledge/{name}";
    private static final Map<String, String> TYPES = Map.of(
            "ttl", "text/turtle",
            "nt", "application/n-triples",
            "trig", "application/trig",
            "jsonld", "application/ld+json",
            "rdf", "application/rdf+xml",
            "csv", "text/csv",
            "tsv", "text/tab-separated-values",
            "gz", "application/gzip");

    private final Slot<Deployments> deployments;
    private final Uploads.Limit templateLimit;
    private final Uploads.Limit knowledgeLimit;

    public DeploymentRoutes(Services services, Uploads.Limit templateLimit, Uploads.Limit knowledgeLimit) {
        this.deployments = services.deployments();
        this.templateLimit = templateLimit;
        this.knowledgeLimit = knowledgeLimit;
    }

    public List<Route> routes() {
        return List.of(
                Route.view(
                        "/api/templates",
                        exchange -> Reply.list(deployments.get().templates(), DeploymentRoutes::view)),
                Route.view(TEMPLATE, this::templateText),
                Route.view(TEMPLATE + "/status", this::templateStatus),
                Route.of("PUT", TEMPLATE, Access.ADMINISTRATOR, this::putTemplate, Route.ANY_PARAMETER),
                Route.of("DELETE", TEMPLATE, Access.ADMINISTRATOR, this::removeTemplate, "endSituations"),
                Route.view(
                        "/api/knowledge",
                        exchange -> Reply.list(deployments.get().knowledgeParts(), DeploymentRoutes::view)),
                Route.view(KNOWLEDGE, this::knowledgeText),
                Route.of("PUT", KNOWLEDGE, Access.ADMINISTRATOR, this::putKnowledge),
                Route.of("DELETE", KNOWLEDGE, Access.ADMINISTRATOR, this::removeKnowledge));
    }

    static Map<String, String> parameters(Exchange exchange) {
        Map<String, String> parameters = new LinkedHashMap<>();
        for (String name : exchange.query().names()) {
            parameters.put(
                    name.replaceFirst("^\\$\\$", ""),
                    exchange.query().text(name).orElseThrow());
        }
        return parameters;
    }

    private Reply putTemplate(Exchange exchange) {
        Map<String, String> parameters = parameters(exchange);
        Document text = document(exchange, templateLimit);
        Deployments service = deployments.get();
        boolean replaces = find(service, text.name())
                .filter(before -> before.status() != Status.FINISHING)
                .isPresent();
        Template template = service.putTemplate(text, parameters, exchange.who());
        int done = replaces ? 200 : 201;
        return Reply.json(template.status() == Status.ACTIVE ? done : 202, view(template));
    }

    private Reply templateText(Exchange exchange) {
        Document template =
                deployments.get().template(exchange.variable("name")).orElseThrow(() -> noTemplate(exchange));
        return Reply.bytes(200, "text/plain; charset=utf-8", template.content());
    }

    private Reply templateStatus(Exchange exchange) {
        return Reply.json(
                200, view(find(deployments.get(), exchange.variable("name")).orElseThrow(() -> noTemplate(exchange))));
    }

    private Reply removeTemplate(Exchange exchange) {
        boolean endSituations = exchange.query().flag("endSituations");
        if (!deployments.get().removeTemplate(exchange.variable("name"), endSituations, exchange.who())) {
            throw noTemplate(exchange);
        }
        return Reply.noContent();
    }

    private Reply putKnowledge(Exchange exchange) {
        String name = exchange.variable("name");
        if (exchange.mediaType().equals("text/csv") && !name.matches("(?i).*\\.(csv|tsv|tab)(\\.gz)?")) {
            throw new Problem(
                    415, "bad-type", "the name tells the format, and this is not a table's", "end it with .csv");
        }
        Document knowledge = document(exchange, knowledgeLimit);
        Deployments service = deployments.get();
        boolean replaces =
                service.knowledgeParts().stream().anyMatch(part -> part.name().equals(name));
        return Reply.json(replaces ? 200 : 201, view(service.putKnowledge(knowledge, exchange.who())));
    }

    private Reply knowledgeText(Exchange exchange) {
        String name = exchange.variable("name");
        Document part = deployments.get().knowledgePart(name).orElseThrow(() -> noKnowledge(exchange));
        String extension = name.contains(".") ? name.substring(name.lastIndexOf('.') + 1) : "ttl";
        String type = TYPES.getOrDefault(extension.toLowerCase(Locale.ROOT), "application/octet-stream");
        return Reply.bytes(200, type, part.content());
    }

    private Reply removeKnowledge(Exchange exchange) {
        if (!deployments.get().removeKnowledge(exchange.variable("name"), exchange.who())) {
            throw noKnowledge(exchange);
        }
        return Reply.noContent();
    }

    static Document document(Exchange exchange, Uploads.Limit limit) {
        String hint = "send the file itself as the body, as curl -T FILE does";
        if (exchange.mediaType().startsWith("multipart/")) {
            throw new Problem(415, "bad-type", "the body is a form", hint);
        }
        byte[] content = exchange.body(limit);
        if (content.length == 0) {
            throw new Problem(400, "empty-body", "the body is empty", hint);
        }
        return new Document(exchange.variable("name"), content);
    }

    private static Optional<Template> find(Deployments service, String name) {
        return service.templates().stream()
                .filter(template -> template.name().equals(name))
                .findFirst();
    }

    private static Problem noTemplate(Exchange exchange) {
        return Problem.notFound(
                "template " + Problem.quote(exchange.variable("name")), "GET /api/templates lists them");
    }

    private static Problem noKnowledge(Exchange exchange) {
        return Problem.notFound("knowledge " + Problem.quote(exchange.variable("name")), "GET /api/knowledge lists it");
    }

    private static Json view(Template template) {
        return new Json()
                .with("name", template.name())
                .with("template", template.template())
                .with("status", template.status())
                .with("reason", template.reason())
                .with("version", template.version())
                .with("running", template.running())
                .withSeconds("since", template.since())
                .with("parameters", new TreeMap<>(template.parameters()))
                .with("situations", template.situations())
                .with(
                        "warnings",
                        template.warnings().stream().map(Failures::describe).toList());
    }

    private static Json view(Part part) {
        return new Json()
                .with("name", part.name())
                .with("version", part.version())
                .with("bytes", part.bytes());
    }
}
