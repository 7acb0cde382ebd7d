package org.fovea.web.internal.routes;

import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import org.fovea.web.internal.http.Exchange;
import org.fovea.web.internal.http.Json;
import org.fovea.web.internal.http.Reply;

/** Cuts lists into pages. One more element than is shown is fetched, to learn whether a next page exists. */
final class Paging {
    static final int MOST = 10_000;

    private static final int USUAL = 1000;

    private Paging() {}

    /** Fetches elements from a position on. */
    @FunctionalInterface
    interface Fetch<T> {
        List<T> from(long position, int limit);
    }

    static int limit(Exchange exchange, int usual) {
        return exchange.query().number("limit", 1, MOST).map(Long::intValue).orElse(usual);
    }

    static long after(Exchange exchange) {
        return exchange.query().number("after", 0, Long.MAX_VALUE).orElse(0L);
    }

    /** For the parameters {@code after} and {@code limit}. */
    static <T> Reply byNumber(Exchange exchange, Fetch<T> fetch, ToLongFunction<T> number, Function<T, Json> view) {
        int limit = limit(exchange, USUAL);
        List<T> found = fetch.from(after(exchange), limit + 1);
        return page(found, limit, view, () -> exchange.nextPage("after", number.applyAsLong(found.get(limit - 1))));
    }

    /** For the parameters {@code offset} and {@code limit}. */
    static <T> Reply byOffset(Exchange exchange, Fetch<T> fetch, Function<T, Json> view) {
        int limit = limit(exchange, USUAL);
        long offset = exchange.query().number("offset", 0, 1_000_000_000).orElse(0L);
        return page(fetch.from(offset, limit + 1), limit, view, () -> exchange.nextPage("offset", offset + limit));
    }

    private static <T> Reply page(List<T> found, int limit, Function<T, Json> view, Supplier<String> next) {
        return found.size() <= limit
                ? Reply.list(found, view)
                : Reply.list(found.subList(0, limit), view).header("Link", next.get());
    }
}
