package org.fovea.web.internal.routes;

import java.util.List;
import java.util.Optional;
import org.fovea.api.events.EventDecoder;
import org.fovea.api.events.MessageFormat;
import org.fovea.api.http.Access;
import org.fovea.api.live.Intake;
import org.fovea.api.live.Intake.Receipt;
import org.fovea.api.live.Intake.SetAside;
import org.fovea.api.live.Intake.Source;
import org.fovea.api.live.Intake.Submission;
import org.fovea.api.live.StoredEvents;
import org.fovea.api.source.Document;
import org.fovea.web.internal.http.Arguments;
import org.fovea.web.internal.http.Exchange;
import org.fovea.web.internal.http.Json;
import org.fovea.web.internal.http.Problem;
import org.fovea.web.internal.http.Reply;
import org.fovea.web.internal.http.Route;
import org.fovea.web.internal.http.Slot;
import org.fovea.web.internal.http.Uploads;

/** Events and watermarks, and what was set aside. */
public final class IntakeRoutes {
    private static final String CONNECTOR = "http";
    private static final int LONGEST_NAME = 200;
    private static final int SNIFFED = 256;

    private final Slot<Intake> intake;
    private final Slot<StoredEvents> events;
    private final List<EventDecoder> decoders;
    private final Uploads.Limit limit;

    public IntakeRoutes(Services services, Uploads.Limit limit) {
        this.intake = services.intake();
        this.events = services.events();
        this.decoders = services.decoders();
        this.limit = limit;
    }

    public List<Route> routes() {
        return List.of(
                Route.of("POST", "/api/events", Access.PRODUCER, this::submit, "source"),
                Route.of("POST", "/api/watermark", Access.PRODUCER, this::advance),
                Route.of("DELETE", "/api/sources/{name}", Access.PRODUCER, this::endSource),
                Route.view("/api/set-aside", this::setAside, "newest", "after", "limit"));
    }

    private Reply submit(Exchange exchange) {
        Source source = source(exchange.query()
                .text("source")
                .or(() -> exchange.header("Fovea-Source"))
                .orElse(exchange.who()));
        String key = exchange.header("Idempotency-Key")
                .map(text -> checked("Idempotency-Key", text))
                .orElse(null);
        Optional<MessageFormat> declared = declaredFormat(exchange.mediaType());
        byte[] body = exchange.body(limit);
        MessageFormat format = declared.orElseGet(() -> formatOf(body));
        Receipt receipt = intake.get().submit(new Submission(source, key, format, new Document("/api/events", body)));
        if (receipt.accepted() == 0 && receipt.setAside() > 0) {
            for (SetAside example : receipt.examples()) {
                if (example.line() == 0) {
                    Problem problem = new Problem(
                            400,
                            "unreadable-body",
                            example.reason(),
                            "send CSV or JSON Lines with time, node, measurement and value");
                    return Reply.json(400, counts(problem.json(), receipt));
                }
            }
        }
        return Reply.json(200, counts(new Json(), receipt));
    }

    private Reply advance(Exchange exchange) {
        Arguments fields = exchange.fields("time");
        long time = fields.time("time").orElseThrow(() -> fields.missing("time", "{\"time\": 1700000000}"));
        return Reply.json(200, new Json().withSeconds("watermark", intake.get().advanceTo(time)));
    }

    private Reply endSource(Exchange exchange) {
        intake.get().endSource(source(exchange.variable("name")));
        return Reply.noContent();
    }

    private Reply setAside(Exchange exchange) {
        Optional<Long> newest = exchange.query().number("newest", 1, Paging.MOST);
        if (newest.isPresent()) {
            return Reply.list(events.get().newestSetAside(newest.get().intValue()), IntakeRoutes::view);
        }
        return Paging.byNumber(
                exchange, (after, most) -> intake.get().setAside(after, most), SetAside::number, IntakeRoutes::view);
    }

    /** Empty for the types that clients send when they were told none, and for further formats, which their content tells. */
    private Optional<MessageFormat> declaredFormat(String type) {
        if (decoders.stream().anyMatch(decoder -> decoder.mediaTypes().contains(type))) {
            return Optional.empty();
        }
        return switch (type) {
            case "text/csv", "application/csv", "text/tab-separated-values" -> Optional.of(MessageFormat.CSV);
            case "application/x-ndjson", "application/ndjson", "application/jsonl", "application/json" ->
                Optional.of(MessageFormat.JSON);
            case "", "text/plain", "application/octet-stream", "application/x-www-form-urlencoded" -> Optional.empty();
            default ->
                throw new Problem(
                        415,
                        "bad-type",
                        "events cannot be " + Problem.quote(type),
                        "send Content-Type: text/csv or application/x-ndjson");
        };
    }

    private static MessageFormat formatOf(byte[] body) {
        // Spaces, a byte-order mark and the zeros of UTF-16 come before the first character that tells.
        for (int i = 0; i < Math.min(body.length, SNIFFED); i++) {
            if (body[i] > ' ') {
                return body[i] == '{' || body[i] == '[' ? MessageFormat.JSON : MessageFormat.CSV;
            }
        }
        return MessageFormat.CSV;
    }

    private static Source source(String name) {
        return new Source(CONNECTOR, checked("the source", name));
    }

    private static String checked(String what, String name) {
        if (name.isBlank() || name.length() > LONGEST_NAME || name.chars().anyMatch(Character::isISOControl)) {
            throw new Problem(400, "bad-name", what + " cannot be " + Problem.quote(name), "give 1 to 200 characters");
        }
        return name;
    }

    private static Json counts(Json json, Receipt receipt) {
        return json.with("accepted", receipt.accepted())
                .with("setAside", receipt.setAside())
                .with("repeated", receipt.repeated())
                .with(
                        "examples",
                        receipt.examples().stream().map(IntakeRoutes::view).toList());
    }

    private static Json view(SetAside entry) {
        return new Json()
                .with("number", entry.number())
                .with("received", entry.received())
                .with("source", entry.source().toString())
                .with("origin", entry.origin())
                .with("kind", entry.kind())
                .with("line", entry.line())
                .with("text", entry.text())
                .with("reason", entry.reason());
    }
}
