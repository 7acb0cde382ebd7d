package org.fovea.fuseki.internal;

import jakarta.servlet.Filter;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.function.UnaryOperator;
import org.apache.jena.fuseki.main.FusekiServer;
import org.apache.jena.riot.Lang;
import org.apache.jena.riot.RDFParser;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.core.DatasetGraphFactory;
import org.apache.jena.update.UpdateAction;

/** A real Fuseki on loopback, whose requests a test can step into. */
final class Fuseki implements AutoCloseable {
    static final String PREFIXES = "PREFIX fsp: <urn:fovea:model#> PREFIX plant: <urn:plant#> ";

    /** Runs around each request. */
    interface Hook {
        void handle(HttpServletRequest request, HttpServletResponse response, FilterChain fuseki)
                throws IOException, ServletException;
    }

    private final String trig;
    private final UnaryOperator<FusekiServer.Builder> options;
    private volatile Hook hook = (request, response, fuseki) -> fuseki.doFilter(request, response);
    private DatasetGraph data;
    private FusekiServer server;
    private int port;

    Fuseki(String trig) {
        this(trig, UnaryOperator.identity());
    }

    Fuseki(String trig, UnaryOperator<FusekiServer.Builder> options) {
        this.trig = trig;
        this.options = options;
        start();
    }

    /** Pumps with two streams each, which are blank nodes. */
    static String pumps(int count) {
        StringBuilder pumps = new StringBuilder();
        for (int pump = 1; pump <= count; pump++) {
            pumps.append("plant:pump" + pump + " fsp:providesMeasurement [ a plant:Flow ], [ a plant:Heat ] .\n");
        }
        return pumps.toString();
    }

    /** With the first data again, under new blank node labels, and on the same port. */
    void start() {
        data = DatasetGraphFactory.createTxnMem();
        data.executeWrite(() -> RDFParser.fromString(PREFIXES + trig, Lang.TRIG).parse(data));
        Filter filter = (request, response, chain) ->
                hook.handle((HttpServletRequest) request, (HttpServletResponse) response, chain);
        server = options.apply(FusekiServer.create()
                        .loopback(true)
                        .port(port)
                        .add("/plant", data)
                        .addFilter("/*", filter))
                .start();
        port = server.getHttpPort();
    }

    String url() {
        return "http://localhost:" + port + "/plant";
    }

    void hook(Hook next) {
        hook = next;
    }

    void update(String update) {
        data.executeWrite(() -> UpdateAction.parseExecute(PREFIXES + update, data));
    }

    void stop() {
        server.stop();
    }

    @Override
    public void close() {
        stop();
    }
}
