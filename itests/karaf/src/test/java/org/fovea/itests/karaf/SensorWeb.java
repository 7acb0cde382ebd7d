package org.fovea.itests.karaf;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertNotNull;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.fovea.api.live.Endpoint;
import org.fovea.api.live.Home;
import org.osgi.framework.BundleContext;

/** A client of the Sensor Event Service, and its consumer on loopback. */
final class SensorWeb implements AutoCloseable {
    private static final String ENVELOPE = """
            <s:Envelope xmlns:s="http://www.w3.org/2003/05/soap-envelope" xmlns="http://docs.oasis-open.org/wsn/b-2"
                xmlns:wsa="http://www.w3.org/2005/08/addressing" xmlns:fes="http://www.opengis.net/fes/2.0"
                xmlns:om="http://www.opengis.net/om/2.0" xmlns:gml="http://www.opengis.net/gml/3.2">
              <s:Body>%s</s:Body>
            </s:Envelope>""";

    private final HttpClient client = HttpClient.newHttpClient();
    private final HttpServer consumer = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
    private final BlockingQueue<String> received = new LinkedBlockingQueue<>();
    private final String token;
    private final URI service;

    SensorWeb(Karaf karaf, BundleContext context) throws IOException {
        Path home = karaf.retrying(Home.class, Home::path);
        token = Files.readString(home.resolve("admin.token")).strip();
        service = Karaf.eventually(() -> context.getServiceReferences(Endpoint.class, null).stream()
                .map(context::getService)
                .filter(endpoint -> endpoint.protocol().equals("http"))
                .findFirst()
                .orElseThrow()
                .address()
                .resolve("/api/ses"));
        consumer.createContext("/", exchange -> {
            received.add(new String(exchange.getRequestBody().readAllBytes(), StandardCharsets.UTF_8));
            exchange.sendResponseHeaders(204, -1);
            exchange.close();
        });
        consumer.start();
    }

    String consumerHost() {
        return "127.0.0.1:" + consumer.getAddress().getPort();
    }

    /** Gives the subscription's address. */
    URI subscribe(String eml) throws IOException, InterruptedException {
        String reply = post(service, 200, """
                <Subscribe>
                  <ConsumerReference><wsa:Address>http://%s/</wsa:Address></ConsumerReference>
                  <Filter><MessageContent Dialect="http://www.opengis.net/ses/filter/level3">%s</MessageContent></Filter>
                </Subscribe>""".formatted(consumerHost(), eml));
        return URI.create(first("<wsa:Address>([^<]+)", reply));
    }

    void notifyOf(int centimetres) throws IOException, InterruptedException {
        post(service, 202, """
                <Notify><NotificationMessage><Message><om:OM_Observation>
                  <om:phenomenonTime>
                    <gml:TimeInstant><gml:timePosition>1970-01-01T00:00:00Z</gml:timePosition></gml:TimeInstant>
                  </om:phenomenonTime>
                  <om:result uom="cm">%d</om:result>
                </om:OM_Observation></Message></NotificationMessage></Notify>""".formatted(centimetres));
    }

    /** Waits for the next message, and gives its first value. */
    String nextValue() throws InterruptedException {
        String message = received.poll(2, TimeUnit.MINUTES);
        assertNotNull("a message comes", message);
        return first("<em:value[^>]*>([^<]+)", message);
    }

    String post(URI address, int status, String body) throws IOException, InterruptedException {
        HttpResponse<String> response = client.send(
                HttpRequest.newBuilder(address)
                        .header("Authorization", "Bearer " + token)
                        .header("Content-Type", "application/soap+xml")
                        .POST(HttpRequest.BodyPublishers.ofString(ENVELOPE.formatted(body)))
                        .build(),
                HttpResponse.BodyHandlers.ofString());
        assertEquals(response.body(), status, response.statusCode());
        return response.body();
    }

    private static String first(String regex, String text) {
        return Pattern.compile(regex)
                .matcher(text)
                .results()
                .findFirst()
                .orElseThrow(() -> new AssertionError(text))
                .group(1);
    }

    @Override
    public void close() {
        consumer.stop(0);
    }
}
