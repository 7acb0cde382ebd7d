package org.fovea.web.internal.http;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetSocketAddress;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.eclipse.jetty.server.Server;
import org.fovea.api.http.Access;
import org.fovea.support.RateLimit;
import org.junit.jupiter.api.Test;

class UploadsTest {
    private static final int MEGABYTE = 1 << 20;

    private final HttpClient client =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    @Test
    void largeBodiesShareAFixedMemoryAndSmallOnesWaitForNoOne() throws Exception {
        CountDownLatch held = new CountDownLatch(2);
        CompletableFuture<Void> release = new CompletableFuture<>();
        Route route = Route.of("POST", "/{mode}", Access.PUBLIC, exchange -> {
            int length = exchange.body(new Uploads.Limit(4 * MEGABYTE, null)).length;
            if (exchange.variable("mode").equals("hold")) {
                held.countDown();
                release.join();
            }
            return Reply.json(200, length);
        });
        Gate gate = new Gate(
                new Slot<>("Accounts", Duration.ZERO),
                new Slot<>("Sessions", Duration.ZERO),
                new RateLimit(0, System::nanoTime));
        Server server = new Server(new InetSocketAddress("127.0.0.1", 0));
        server.setHandler(new Dispatcher(
                List.of(route), new Extensions(), gate, new Uploads(2 * MEGABYTE, Duration.ofMillis(50))));
        server.start();
        try {
            URI base = server.getURI();
            List<CompletableFuture<Integer>> holding =
                    List.of(post(base, "hold", 3 * MEGABYTE), post(base, "hold", MEGABYTE));
            assertThat(held.await(60, TimeUnit.SECONDS)).isTrue();

            assertThat(post(base, "pass", MEGABYTE).join()).isEqualTo(503);
            assertThat(post(base, "pass", 1000).join()).isEqualTo(200);

            release.complete(null);
            assertThat(holding.stream().map(CompletableFuture::join)).containsExactly(200, 200);
            assertThat(post(base, "pass", MEGABYTE).join()).isEqualTo(200);
        } finally {
            release.complete(null);
            server.stop();
        }
    }

    private CompletableFuture<Integer> post(URI base, String mode, int bytes) {
        HttpRequest request = HttpRequest.newBuilder(base.resolve(mode))
                .POST(HttpRequest.BodyPublishers.ofByteArray(new byte[bytes]))
                .build();
        return client.sendAsync(request, HttpResponse.BodyHandlers.discarding()).thenApply(HttpResponse::statusCode);
    }
}
