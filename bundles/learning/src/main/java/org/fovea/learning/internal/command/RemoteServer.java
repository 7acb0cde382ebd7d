package org.fovea.learning.internal.command;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.ConnectException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import javax.net.ssl.SSLException;
import org.fovea.api.learning.Parameters;
import org.fovea.api.live.UnavailableException;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.Document;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SavedText;
import org.fovea.api.source.SourcePosition;
import org.fovea.learning.internal.model.Administration;
import org.fovea.learning.internal.shared.Documents;
import org.fovea.learning.internal.shared.Json;
import org.jspecify.annotations.Nullable;

/** The server that runs on a home, reached over HTTP with the token that lies there. */
final class RemoteServer implements Administration {
    private static final Duration CONNECTING = Duration.ofSeconds(10);

    private final Path home;
    private final String address;
    private final String token;

    /** Throws an InputException unless it is running. */
    RemoteServer(Path home) {
        this.home = home;
        Path endpoints = home.resolve("endpoints.json");
        Parameters server =
                new Parameters("", Files.exists(endpoints) ? Json.read(Documents.read(endpoints)) : Map.of());
        // A server that was killed leaves the file behind, and another program may have its port by now.
        if (!(server.get("pid").data() instanceof Long pid)
                || ProcessHandle.of(pid).isEmpty()
                || !(server.get("endpoints").get("http").data() instanceof String url)) {
            throw notRunning();
        }
        this.address = url.replace("//0.0.0.0:", "//127.0.0.1:").replace("//[::]:", "//[::1]:");
        this.token = SavedText.decode(
                        Documents.read(home.resolve("admin.token")).content())
                .strip();
    }

    @Override
    public String putModel(Document file) {
        return send("PUT", "models/" + encode(file.name()), file.content(), file.name());
    }

    @Override
    public String putTable(Document file, Path folder) {
        return send(
                "PUT",
                "tables/" + encode(file.name()) + "?folder=" + encode(folder.toString()),
                file.content(),
                file.name());
    }

    @Override
    public String rollback(String name, @Nullable Integer to) {
        return send(
                "POST", "models/" + encode(name) + "/rollback" + (to == null ? "" : "?to=" + to), new byte[0], name);
    }

    @Override
    public String remove(String name) {
        return send("DELETE", "models/" + encode(name), new byte[0], name);
    }

    private String send(String method, String path, byte[] body, String subject) {
        HttpResponse<byte[]> response =
                exchange(HttpRequest.newBuilder(URI.create(address).resolve("/api/" + path))
                        .header("Authorization", "Bearer " + token)
                        .method(method, HttpRequest.BodyPublishers.ofByteArray(body))
                        .build());
        Parameters answer = new Parameters("", Json.read(new Document(address, response.body())));
        String message = answer.get("message").text();
        if (response.statusCode() < 300) {
            return message;
        }
        if (answer.get("diagnostics").isPresent()) {
            throw new InputException(answer.get("diagnostics").items().stream()
                    .map(RemoteServer::diagnostic)
                    .toList());
        }
        if (response.statusCode() >= 500) {
            throw new UnavailableException(UnavailableException.Cause.AWAY, message);
        }
        throw new InputException(
                Diagnostic.error(SourcePosition.of(subject), answer.get("error").text(), message)
                        .suggest(hint(answer)));
    }

    private HttpResponse<byte[]> exchange(HttpRequest request) {
        try {
            return HttpClient.newBuilder()
                    .version(HttpClient.Version.HTTP_1_1)
                    .proxy(HttpClient.Builder.NO_PROXY)
                    .connectTimeout(CONNECTING)
                    .build()
                    .send(request, HttpResponse.BodyHandlers.ofByteArray());
        } catch (ConnectException e) {
            throw notRunning();
        } catch (SSLException e) {
            throw new UncheckedIOException(
                    "the certificate of " + address + " is not trusted here; use 'fovea shell --home " + home
                            + " fovea:model'",
                    e);
        } catch (IOException e) {
            throw new UncheckedIOException(
                    address + " gave no answer; 'fovea model list' shows whether it took the change", e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new UnavailableException(UnavailableException.Cause.AWAY, "stopped before the server had answered");
        }
    }

    private static Diagnostic diagnostic(Parameters one) {
        SourcePosition position =
                new SourcePosition(one.get("file").text(), place(one.get("line")), place(one.get("column")));
        return Diagnostic.error(
                        position, one.get("code").text(), one.get("message").text())
                .suggest(hint(one));
    }

    private static int place(Parameters number) {
        return number.isPresent() ? (int) number.number() : 0;
    }

    private static @Nullable String hint(Parameters problem) {
        return problem.get("hint").data() instanceof String hint ? hint : null;
    }

    private InputException notRunning() {
        return new InputException(
                Diagnostic.error(SourcePosition.of(home.toString()), "no-server", "no server is running on this home")
                        .suggest("start it with fovea serve, or put a model's file in its folder models/"));
    }

    private static String encode(String text) {
        return URLEncoder.encode(text, StandardCharsets.UTF_8).replace("+", "%20");
    }
}
