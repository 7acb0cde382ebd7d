package org.fovea.webhooks.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpServer;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.fovea.api.http.HttpPoster.Post;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AllowListedPosterTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            '' | http://a.test/ | false
            a.test | https://A.test/x | true
            a.test | http://a.test:80/x | true
            a.test | http://a.test:8080/ | false
            a.test | http://a.test.b.test/ | false
            b.test, a.test:8080 | http://a.test:8080/ | true
            a.test:8080 | http://a.test/ | false
            a.test:* | http://a.test:9/ | true
            *.a.test | https://x.y.a.test/ | true
            *.a.test | https://a.test/ | false
            *.a.test | https://xa.test/ | false
            [::1]:9 | http://[::1]:9/ | true
            """)
    void anEntryAdmitsItsHostAndPortOnly(String hosts, String url, boolean admitted) {
        assertThat(AllowList.parse(hosts).admits(URI.create(url))).isEqualTo(admitted);
    }

    @Test
    void postsOnlyWhileTheHostIsListed() throws Exception {
        AtomicInteger received = new AtomicInteger();
        HttpServer receiver = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        receiver.createContext("/", exchange -> {
            received.incrementAndGet();
            exchange.sendResponseHeaders(204, -1);
            exchange.close();
        });
        receiver.start();
        String host = "127.0.0.1:" + receiver.getAddress().getPort();
        try (AllowListedPoster poster = new AllowListedPoster(Map.of("hosts", host))) {
            Post post = Post.of(poster.allowed("http://" + host + "/in"), "1", "text/plain", new byte[1]);
            poster.post(post);
            poster.configure(Map.of("hosts", "http://" + host));

            assertThatThrownBy(() -> poster.post(post)).hasMessageStartingWith("the server may not post to " + host);
            assertThat(poster.check().get(0).message()).contains("without a scheme or path");
            assertThat(received).hasValue(1);
        } finally {
            receiver.stop(0);
        }
    }
}
