package org.fovea.web.internal.routes;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.fovea.api.live.OutputStore;
import org.fovea.api.live.OutputStore.Entry;
import org.fovea.api.live.OutputStore.Filter;
import org.fovea.api.results.Log;
import org.fovea.api.results.Output;
import org.fovea.web.internal.http.Arguments;
import org.fovea.web.internal.http.Exchange;
import org.fovea.web.internal.http.Json;
import org.fovea.web.internal.http.Reply;
import org.fovea.web.internal.http.Route;
import org.fovea.web.internal.http.Slot;

/** The lines of the logs, in pages or as they come. */
public final class LogRoutes {
    /** A page ends early once it has this many characters, since a line can be of any length. */
    private static final long LARGEST_PAGE = 32 << 20;

    private static final int CHUNK = 500;

    private final Slot<OutputStore> store;
    private final Subscribers subscribers;

    public LogRoutes(Services services, Subscribers subscribers) {
        this.store = services.output();
        this.subscribers = subscribers;
    }

    public List<Route> routes() {
        List<Route> routes = new ArrayList<>();
        for (Log log : Log.values()) {
            String path = "/api/" + Json.word(log);
            routes.add(Route.view(path, exchange -> page(exchange, log), parameters(log, "after", "limit")));
            routes.add(Route.view(path + "/stream", exchange -> subscribe(exchange, log), parameters(log, "after")));
        }
        routes.add(Route.view("/api/output", this::together, "from", "to", "after", "limit"));
        return routes;
    }

    private Reply page(Exchange exchange, Log log) {
        Filter filter = filter(exchange.query(), log);
        int limit = Paging.limit(exchange, Paging.MOST);
        long position = Paging.after(exchange);
        OutputStore output = store.get();
        List<String> lines = new ArrayList<>();
        long characters = 0;
        boolean more = true;
        while (more && lines.size() < limit && characters < LARGEST_PAGE) {
            int wanted = Math.min(CHUNK, limit - lines.size());
            List<Entry> entries = output.read(position, filter, wanted + 1);
            more = entries.size() > wanted;
            for (Entry entry : more ? entries.subList(0, wanted) : entries) {
                lines.add(entry.json());
                characters += entry.json().length();
                position = entry.number();
            }
        }
        Reply reply = Reply.stream("application/x-ndjson", out -> write(lines, out))
                .header("Fovea-After", Long.toString(position));
        return more ? reply.header("Link", exchange.nextPage("after", position)) : reply;
    }

    /** All logs in one order, so that a single position tells what a reader has seen. */
    private Reply together(Exchange exchange) {
        Arguments query = exchange.query();
        Filter filter = new Filter(
                Set.of(Log.values()),
                null,
                null,
                null,
                query.time("from").orElse(null),
                query.time("to").orElse(null));
        int limit = Paging.limit(exchange, CHUNK);
        OutputStore output = store.get();
        long last = output.last();
        List<Entry> entries = output.read(Paging.after(exchange), filter, limit);
        long reached = entries.isEmpty() ? 0 : entries.get(entries.size() - 1).number();
        boolean more = entries.size() == limit;
        List<Json> lines = entries.stream()
                .map(entry -> new Json()
                        .with("number", entry.number())
                        .with("log", entry.log())
                        .with("line", new Json.Verbatim(entry.json())))
                .toList();
        return Reply.json(
                200,
                new Json()
                        .with("after", more ? reached : Math.max(reached, last))
                        .with("more", more)
                        .with("entries", lines));
    }

    private Reply subscribe(Exchange exchange, Log log) {
        Filter filter = filter(exchange.query(), log);
        // A browser that reconnects repeats its URL and adds the header, so the header wins.
        Optional<Long> after = exchange.headerArgument("Last-Event-ID")
                .number("Last-Event-ID", 0, Long.MAX_VALUE)
                .or(() -> exchange.query().number("after", 0, Long.MAX_VALUE));
        long last = store.get().last();
        return subscribers.subscribe(exchange, filter, Math.min(after.orElse(last), last));
    }

    private static void write(List<String> lines, OutputStream out) throws IOException {
        OutputStream buffered = new BufferedOutputStream(out, 64 * 1024);
        for (String line : lines) {
            buffered.write(line.getBytes(StandardCharsets.UTF_8));
            buffered.write('\n');
        }
        buffered.flush();
    }

    private static String[] parameters(Log log, String... paging) {
        Stream<String> kind = switch (log) {
            case RESULTS -> Stream.of("type");
            case INDICATIONS -> Stream.of("classification");
            case REGISTRATIONS, RELEASES -> Stream.empty();
            case RESPONSES, MATCHES -> Stream.of("program", "subject");
        };
        Stream<String> origin = log.isOfPrograms() ? Stream.empty() : Stream.of("template", "situation");
        return Stream.of(origin, kind, Stream.of("from", "to"), Stream.of(paging))
                .flatMap(Function.identity())
                .toArray(String[]::new);
    }

    private static Filter filter(Arguments query, Log log) {
        return new Filter(
                Set.of(log),
                query.text("template").or(() -> query.text("program")).orElse(null),
                query.number("situation", 0, Integer.MAX_VALUE)
                        .map(Long::intValue)
                        .orElse(null),
                query.word("type", words(Output.Result.Type.values()))
                        .or(() -> query.word("classification", words(Output.Classified.Classification.values())))
                        .or(() -> query.text("subject"))
                        .orElse(null),
                query.time("from").orElse(null),
                query.time("to").orElse(null));
    }

    private static List<String> words(Enum<?>[] constants) {
        return Stream.of(constants).map(Json::word).toList();
    }
}
