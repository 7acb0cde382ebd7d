package org.fovea.knowledge.internal.remote;

import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.apache.jena.riot.WebContent;
import org.apache.jena.sparql.engine.binding.Binding;
import org.apache.jena.sparql.exec.http.QueryExecHTTP;
import org.apache.jena.sparql.exec.http.QuerySendMode;
import org.fovea.knowledge.internal.remote.Failure.Kind;

/** A SPARQL query service, asked through Jena's client. Throws a {@link Failure} for all that goes wrong. */
final class Endpoint {
    /** @param keepsLabels whether a blank node has the same label in every answer, as Jena's binary format ensures */
    record Answer(List<Binding> rows, boolean keepsLabels) {}

    private final URI url;
    private final Transport transport;

    private Endpoint(URI url, Transport transport) {
        this.url = url;
        this.transport = transport;
    }

    /** The first of the URL's query services that answers a query. */
    static Endpoint find(URI url, Transport transport) {
        List<Failure> failures = new ArrayList<>();
        for (URI service : Address.queryServices(url)) {
            Endpoint endpoint = new Endpoint(service, transport);
            try {
                endpoint.select("SELECT ?nothing {}");
                return endpoint;
            } catch (Failure e) {
                if (!e.is(Kind.NO_SERVICE)) {
                    throw e;
                }
                failures.add(e);
            }
        }
        throw failures.get(0);
    }

    static Failure noService(String evidence) {
        return new Failure(
                Kind.NO_SERVICE,
                "no dataset answers queries here: " + evidence,
                "the URL names a dataset, as in http://host:3030/dataset");
    }

    Answer select(String query) {
        return ask(query, "application/sparql-results+", execution -> {
            List<Binding> rows = execution.select().stream().toList();
            return new Answer(rows, typeOf(execution).startsWith(WebContent.contentTypeResultsThrift));
        });
    }

    /** Fuseki writes a dataset's prefixes into every graph that it returns. Other servers may give none. */
    Map<String, String> prefixes() {
        try {
            return ask(
                    "CONSTRUCT {} WHERE {}",
                    WebContent.contentTypeTurtle,
                    execution -> execution.construct().getPrefixMapping().getNsPrefixMap());
        } catch (Failure e) {
            if (e.is(Kind.NO_SERVICE) || e.is(Kind.REFUSED)) {
                return Map.of();
            }
            throw e;
        }
    }

    private <T> T ask(String query, String expectedType, Function<QueryExecHTTP, T> reader) {
        try (QueryExecHTTP execution = QueryExecHTTP.service(url.toString())
                .httpClient(transport)
                .sendMode(QuerySendMode.asPostForm)
                .acceptHeaderSelectQuery(
                        WebContent.contentTypeResultsThrift + ", " + WebContent.contentTypeResultsXML + ";q=0.5")
                .acceptHeaderGraph(WebContent.contentTypeTurtle)
                .queryString(query)
                .build()) {
            try {
                return reader.apply(execution);
            } catch (Failure e) {
                throw e;
            } catch (RuntimeException | NoClassDefFoundError e) {
                // The error comes of a format that was not asked for, and whose parser is not in this bundle.
                throw typeOf(execution).startsWith(expectedType) && e instanceof RuntimeException
                        ? Failure.cutShort()
                        : noService("the server sent " + typeOf(execution));
            }
        }
    }

    private static String typeOf(QueryExecHTTP execution) {
        return Objects.requireNonNullElse(execution.getHttpResponseContentType(), "content without a type")
                .replaceFirst(";.*", "");
    }
}
