package org.fovea.fuseki.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletRequestWrapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.jena.atlas.web.AuthScheme;
import org.apache.jena.fuseki.auth.Auth;
import org.apache.jena.fuseki.server.DataService;
import org.apache.jena.fuseki.server.Operation;
import org.apache.jena.riot.Lang;
import org.apache.jena.riot.RDFParser;
import org.assertj.core.api.AbstractThrowableAssert;
import org.fovea.api.knowledge.Knowledge;
import org.fovea.api.knowledge.KnowledgeClient;
import org.fovea.api.knowledge.KnowledgeServer;
import org.fovea.api.source.Document;
import org.fovea.api.source.InputException;
import org.fovea.knowledge.internal.JenaKnowledgeBase;
import org.fovea.knowledge.internal.remote.JenaKnowledgeClient;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The knowledge base's client against a real Fuseki. */
class ClientTest {
    private static final String GRAPHS = """
            plant:a plant:in "default" .
            plant:north { plant:a plant:in "north" }
            plant:south { plant:a plant:in "south" }
            """;

    @Test
    void pagesAndRestartsLeaveTheBytesAsTheyAre() {
        try (Fuseki fuseki = new Fuseki(Fuseki.pumps(10))) {
            Document whole = fetch(fuseki.url());
            fuseki.stop();
            fuseki.start();

            assertThat(fetch(fuseki.url() + "?pageSize=7").content()).isEqualTo(whole.content());
            assertThat(read(whole).streams().size()).isEqualTo(20);
            assertThat(read(whole).streams().node(0)).isEqualTo("plant:pump1");
        }
    }

    @Test
    void findsTheQueryServiceOfADataset() {
        DataService named = DataService.newBuilder(RDFParser.fromString(Fuseki.PREFIXES + GRAPHS, Lang.TRIG)
                        .toDatasetGraph())
                .addEndpoint(Operation.Query, "query")
                .build();
        try (Fuseki fuseki = new Fuseki(GRAPHS, server -> server.add("/plant2", named))) {
            for (String ending : List.of("/", "/sparql", "/query", "/data", "2", "2/query")) {
                assertThat(places(fuseki.url() + ending)).as(ending).hasSize(3);
            }
        }
    }

    @Test
    void mergesAllGraphsOrTheChosenOnes() {
        try (Fuseki fuseki = new Fuseki(GRAPHS)) {
            assertThat(places(fuseki.url())).containsExactly("default", "north", "south");
            assertThat(places(fuseki.url() + "?graph=urn:plant%23north")).containsExactly("north");
            assertThat(places(fuseki.url() + "?graph=default&graph=urn:plant#south&pageSize=1"))
                    .containsExactly("default", "south");
            refusal(fuseki.url() + "?graph=urn:plant#west")
                    .hasMessageContaining("the dataset has no triples in the graph urn:plant#west");
        }
    }

    /** Each update moves a pump's streams to a new pump, so any mixture of two states has too many or too few. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2, Integer.MAX_VALUE})
    void dataThatChangesBetweenPagesIsNeverMixed(int changes) {
        try (Fuseki fuseki = new Fuseki(Fuseki.pumps(6))) {
            AtomicInteger moved = new AtomicInteger();
            fuseki.hook((request, response, next) -> {
                if (!request.getParameter("query").contains("OFFSET 0")
                        && request.getParameter("query").contains("OFFSET")
                        && moved.get() < changes) {
                    int pump = moved.incrementAndGet();
                    fuseki.update("DELETE WHERE { plant:pump%d ?p ?m . ?m a ?kind } ; INSERT DATA { %s }"
                            .formatted(pump, Fuseki.pumps(1).replace("pump1", "pump" + (pump + 6))));
                }
                next.doFilter(request, response);
            });

            Document paged = fetch(fuseki.url() + "?pageSize=5");

            assertThat(moved).hasPositiveValue();
            assertThat(paged.content()).isEqualTo(fetch(fuseki.url()).content());
        }
    }

    @Test
    void aServerThatRelabelsBlankNodesIsReadInOneRequest() {
        try (Fuseki fuseki = new Fuseki(Fuseki.pumps(6))) {
            Document expected = fetch(fuseki.url());
            fuseki.hook((request, response, next) -> next.doFilter(withoutThrift(request), response));

            assertThat(fetch(fuseki.url() + "?pageSize=5").content()).isEqualTo(expected.content());
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"BASIC", "DIGEST"})
    void logsInAndKeepsThePasswordOutOfMessages(AuthScheme scheme, @TempDir Path folder) throws IOException {
        Path passwords = Files.writeString(folder.resolve("passwords"), "ann: s3c@ret/1\n");
        try (Fuseki fuseki = new Fuseki(
                Fuseki.pumps(2),
                server -> server.auth(scheme)
                        .passwordFile(passwords.toString())
                        .serverAuthPolicy(Auth.policyAllowSpecific("ann")))) {
            KnowledgeClient.Dataset dataset = new JenaKnowledgeClient()
                    .open(new KnowledgeServer(
                            fuseki.url(), Map.of("user", "ann", "password", "s3c@ret/1", "pageSize", "3")));

            assertThat(read(dataset.fetch()).streams().size()).isEqualTo(4);
            assertThat(fetch(fuseki.url().replace("//", "//ann:s3c@ret%2F1@")).content())
                    .isEqualTo(dataset.fetch().content());
            refusal(fuseki.url()).hasMessageContaining("401 Unauthorized: it wants a login");
            refusal(fuseki.url().replace("//", "//ann:wrong@"))
                    .hasMessage(fuseki.url()
                            + ": the server answered 401 Unauthorized: it refused the login [server-login]");
        }
    }

    @Test
    void sendsItsToken() {
        try (Fuseki fuseki = new Fuseki(GRAPHS)) {
            fuseki.hook((request, response, next) -> {
                if ("Bearer abc".equals(request.getHeader("Authorization"))) {
                    next.doFilter(request, response);
                } else {
                    response.sendError(403);
                }
            });

            assertThat(places(fuseki.url() + "?token=abc")).hasSize(3);
            refusal(fuseki.url() + "?token=abd").hasMessageContaining("it refused the login");
        }
    }

    @Test
    void triesAgainWhileTheServerIsBusy() {
        try (Fuseki fuseki = new Fuseki(GRAPHS)) {
            AtomicInteger requests = new AtomicInteger();
            fuseki.hook((request, response, next) -> {
                if (requests.incrementAndGet() == 2) {
                    response.sendError(503);
                } else {
                    next.doFilter(request, response);
                }
            });

            assertThat(places(fuseki.url())).hasSize(3);
            fuseki.stop();
            refusal(fuseki.url() + "?retries=1")
                    .hasMessage(fuseki.url() + ": cannot connect to the server (tried 2 times) [server-away]");
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void givesUpOnAServerThatStalls(boolean halfway) {
        Semaphore released = new Semaphore(0);
        try (Fuseki fuseki = new Fuseki(GRAPHS)) {
            fuseki.hook((request, response, next) -> {
                if (halfway) {
                    response.getOutputStream().write(1);
                    response.flushBuffer();
                }
                released.acquireUninterruptibly();
            });
            try {
                refusal(fuseki.url() + "?timeout=300ms&retries=0")
                        .hasMessageContaining("the server did not answer within 0.3 s");
            } finally {
                released.release();
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            200 | text/html                         | no dataset answers queries here: the server sent text/html
            200 | application/sparql-results+thrift | the server's answer is damaged or cut short
            302 | text/html                         | the server answered 302
            500 | text/plain                        | the server answered 500
            """)
    void explainsAStrangeAnswer(int status, String type, String message) {
        try (Fuseki fuseki = new Fuseki(GRAPHS)) {
            fuseki.hook((request, response, next) -> {
                response.setStatus(status);
                response.setContentType(type);
                response.getOutputStream().write("<p>".getBytes(UTF_8));
            });

            refusal(fuseki.url() + "?retries=0&token=s3c")
                    .hasMessageContaining(message)
                    .hasMessageNotContaining("s3c")
                    .hasNoCause();
        }
    }

    @Test
    void refusesADatasetThatIsAbsentEmptyOrTooLarge() {
        try (Fuseki fuseki = new Fuseki(GRAPHS)) {
            refusal(fuseki.url() + "s").hasMessageContaining("no dataset answers queries here");
            refusal(fuseki.url() + "?maxTriples=2").hasMessageContaining("has 3 triples, and maxTriples is 2");
            fuseki.update("CLEAR ALL");
            refusal(fuseki.url()).hasMessageContaining("the dataset has no triples [dataset-empty]");
        }
    }

    private static HttpServletRequest withoutThrift(HttpServletRequest request) {
        return new HttpServletRequestWrapper(request) {
            @Override
            public String getHeader(String name) {
                String value = super.getHeader(name);
                return value == null ? null : value.replace("+thrift", "+xml");
            }

            @Override
            public Enumeration<String> getHeaders(String name) {
                String value = getHeader(name);
                return Collections.enumeration(value == null ? List.of() : List.of(value));
            }
        };
    }

    private static AbstractThrowableAssert<?, ?> refusal(String url) {
        return assertThatThrownBy(() -> fetch(url)).isInstanceOf(InputException.class);
    }

    private static List<Object> places(String url) {
        return read(fetch(url)).select("plant:a plant:in ?VALUE", Map.of(), name -> null);
    }

    private static Document fetch(String url) {
        return new JenaKnowledgeClient()
                .open(new KnowledgeServer(url, Map.of()))
                .fetch();
    }

    private static Knowledge read(Document document) {
        return new JenaKnowledgeBase().read(List.of(document));
    }
}
