package org.fovea.eml.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fovea.eml.internal.Xml.PREFIXES;
import static org.fovea.eml.internal.Xml.soap;
import static org.fovea.eml.internal.Xml.tag;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.fovea.api.http.WebReply;
import org.fovea.api.http.WebRequest;
import org.fovea.api.live.Accounts;
import org.fovea.api.live.Accounts.Account;
import org.fovea.api.live.Accounts.Role;
import org.fovea.api.source.SourceFile;
import org.fovea.eml.internal.server.ServiceComponent;
import org.fovea.eml.internal.xml.Element;
import org.fovea.eml.internal.xml.XmlReader;
import org.fovea.live.internal.Rig;
import org.fovea.webhooks.internal.AllowListedPoster;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** The endpoint on a real runtime and store, with a consumer on loopback. */
abstract class ServiceTestSupport {
    static final Account ADMIN = new Account("admin", Set.of(Role.ADMINISTRATOR), "admin");
    static final Account ANN = new Account("ann", Set.of(Role.VIEWER), "ann");
    static final Account BOB = new Account("bob", Set.of(Role.VIEWER), "bob");
    static final Account FEED = new Account("feed", Set.of(Role.PRODUCER), "feed");

    @TempDir
    Path home;

    final Map<String, List<String>> received = new ConcurrentHashMap<>();
    final List<Account> accounts = new CopyOnWriteArrayList<>(List.of(ADMIN, ANN, BOB, FEED));
    final AtomicInteger refused = new AtomicInteger();
    volatile boolean refusing;
    private HttpServer consumer;
    AllowListedPoster poster;
    Rig rig;
    ServiceComponent service;
    private AutoCloseable deliveries;

    @BeforeEach
    void open() throws IOException {
        consumer = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
        consumer.createContext("/", exchange -> {
            String body = new String(exchange.getRequestBody().readAllBytes(), StandardCharsets.UTF_8);
            boolean refuses = refusing;
            if (refuses) {
                refused.incrementAndGet();
            } else {
                received(exchange.getRequestURI().getPath().substring(1)).add(body);
            }
            exchange.sendResponseHeaders(refuses ? 503 : 204, -1);
            exchange.close();
        });
        consumer.start();
        poster = new AllowListedPoster(
                Map.of("hosts", "127.0.0.1:" + consumer.getAddress().getPort()));
        start();
    }

    void start() {
        rig = Rig.start(home, Map.of(), Clock.systemUTC(), Run.PARTS);
        service = new ServiceComponent(
                rig.programs(),
                rig.intake(),
                rig.server().ledger(),
                poster,
                new Everyone(accounts),
                Map.of("retry", "5ms"));
        deliveries = rig.deliverTo(service);
    }

    void stop() throws Exception {
        deliveries.close();
        service.close();
        rig.close();
    }

    @AfterEach
    void close() throws Exception {
        stop();
        poster.close();
        consumer.stop(0);
    }

    String subscribe(String path, String filters, String... rest) {
        return element(ok(ANN, soap(Xml.subscribe(address(path), filters, rest))), "ResourceId")
                .get(0);
    }

    String address(String path) {
        return "http://127.0.0.1:" + consumer.getAddress().getPort() + "/" + path;
    }

    static String operation(String name, String... content) {
        return tag("wsnt:" + name + PREFIXES, String.join("", content));
    }

    static String renew(String time) {
        return operation("Renew", tag("wsnt:TerminationTime", time));
    }

    static String register(String description) {
        return tag("RegisterPublisher xmlns='http://docs.oasis-open.org/wsn/br-2'", description);
    }

    List<String> received(String path) {
        return received.computeIfAbsent(path, first -> new CopyOnWriteArrayList<>());
    }

    /** Waits for this many messages, and gives the values in each. */
    List<String> values(String path, int count) {
        Rig.await(() -> received(path).size() >= count);
        return received(path).stream()
                .map(message -> String.join(" ", element(message, "value|result")))
                .toList();
    }

    private static List<String> element(String xml, String names) {
        return XmlReader.read(new SourceFile("message", xml))
                .findAll(part -> part.name().matches(names) && part.children().isEmpty())
                .stream()
                .map(Element::text)
                .toList();
    }

    String ok(Account account, String body) {
        WebReply reply = post(account, null, body);
        assertThat(reply.status()).as(text(reply)).isBetween(200, 202);
        return text(reply);
    }

    WebReply post(Account account, String id, String body) {
        return route("POST", id == null ? "/api/ses" : "/api/ses/subscriptions/{id}")
                .apply(new Request(account, id, body));
    }

    String listed(Account account) {
        return text(route("GET", "/api/ses/subscriptions").apply(new Request(account, null, "")));
    }

    private Function<WebRequest, WebReply> route(String method, String path) {
        return service.routes().stream()
                .filter(route -> route.method().equals(method) && route.path().equals(path))
                .findFirst()
                .orElseThrow()
                .action();
    }

    static String text(WebReply reply) {
        return reply.body() instanceof byte[] bytes
                ? new String(bytes, StandardCharsets.UTF_8)
                : String.valueOf(reply.body());
    }

    private record Request(Account account, String id, String xml) implements WebRequest {
        @Override
        public String variable(String name) {
            return id;
        }

        @Override
        public org.fovea.api.http.Parameters query() {
            throw new UnsupportedOperationException();
        }

        @Override
        public Optional<String> header(String name) {
            return Optional.empty();
        }

        @Override
        public String origin() {
            return "http://fovea.invalid";
        }

        @Override
        public String mediaType() {
            return "application/xml";
        }

        @Override
        public byte[] body(int mostBytes) {
            return xml.getBytes(StandardCharsets.UTF_8);
        }

        @Override
        public Map<String, Object> json(int mostBytes) {
            throw new UnsupportedOperationException();
        }
    }

    private record Everyone(List<Account> all) implements Accounts {
        @Override
        public Optional<Account> byToken(String token) {
            return Optional.empty();
        }

        @Override
        public Optional<Account> byLogin(String name, String password) {
            return Optional.empty();
        }
    }
}
