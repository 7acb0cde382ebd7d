package org.fovea.web.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.fovea.accounts.internal.AccountCommand;
import org.fovea.accounts.internal.HomeAccounts;
import org.fovea.api.live.HealthCheck;
import org.fovea.console.internal.BoundedWorkbench;
import org.fovea.console.internal.Bounds;
import org.fovea.console.internal.ConsoleFiles;
import org.fovea.live.internal.Rig;
import org.fovea.live.internal.run.Managers;
import org.fovea.report.internal.HtmlReports;
import org.fovea.report.internal.map.KnowledgeMaps;
import org.fovea.web.internal.routes.Services;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

/** Gives each test a live runtime on a home of its own, with the HTTP API on a free port. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
abstract class Site {
    @TempDir
    Path home;

    final Services services = Services.awaitedFor(Duration.ofMillis(200));
    Rig rig;
    WebServer server;
    Client stranger;
    Client admin;

    private HealthCheck runtimeHealth;

    @BeforeEach
    void start() {
        HomeAccounts accounts = new HomeAccounts(() -> home);
        services.accounts().set(accounts);
        services.sessions().set(accounts);
        services.files().add(new ConsoleFiles());
        services.maps().set(new KnowledgeMaps());
        startRuntime();
        configure(Map.of());
    }

    @AfterEach
    void stop() {
        server.close();
        rig.close();
    }

    void startRuntime() {
        services.checks().remove(runtimeHealth);
        rig = Rig.start(home);
        runtimeHealth = rig.health();
        services.intake().set(rig.intake());
        services.output().set(rig.output());
        services.programs().set(rig.programs());
        services.deployments().set(rig.deployments());
        services.operations().set(rig.operations());
        services.monitor().set(rig.monitor());
        services.events().set(rig.server().storedEvents());
        services.checks().add(runtimeHealth);
        bound(Bounds.forHeap(Runtime.getRuntime().maxMemory()));
    }

    void bound(Bounds bounds) {
        Managers managers = Rig.managers(true, Rig.libraries());
        services.workbench()
                .set(new BoundedWorkbench(
                        rig.server().storedEvents(),
                        managers.templates(),
                        managers.processing(),
                        new HtmlReports(managers.format()),
                        bounds));
    }

    /** Starts the listener anew. */
    void configure(Map<String, String> settings) {
        if (server != null) {
            services.checks().remove(server);
            server.close();
        }
        Map<String, String> all = new HashMap<>(Map.of("port", "0"));
        all.putAll(settings);
        server = new WebServer(new Settings(all, home), services);
        services.checks().add(server);
        server.endpoint().ifPresent(endpoint -> {
            stranger = new Client(endpoint.address());
            admin = stranger.withToken(adminToken());
        });
    }

    String adminToken() {
        try {
            return Files.readString(home.resolve("admin.token")).strip();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A new account that is named after its role. */
    Client withRole(String role) {
        return stranger.withToken(account("add", role, "--role", role));
    }

    String account(String... arguments) {
        StringWriter out = new StringWriter();
        String[] all = Stream.concat(Stream.of(arguments), Stream.of("--home", home.toString()))
                .toArray(String[]::new);
        int status = new CommandLine(new AccountCommand())
                .setOut(new PrintWriter(out))
                .setErr(new PrintWriter(new StringWriter()))
                .execute(all);
        assertThat(status).isZero();
        return out.toString().strip();
    }
}
