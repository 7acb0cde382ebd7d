package org.fovea.cluster.internal;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.UUID;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.spi.ToolProvider;
import org.fovea.api.live.HealthCheck;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SavedText;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.BundleContext;
import org.osgi.framework.ServiceRegistration;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;

/** Makes one command a coordinator. The launcher calls it with a home for {@code --cluster}, and with none afterwards. */
@Component(
        service = ToolProvider.class,
        property = {"name=cluster", "service.ranking:Integer=-1"})
public final class RunMembership implements ToolProvider {
    private static final int FAILED = 1;
    private static final int BAD_INPUT = 2;
    private static final int REPORT_SECONDS = 10;
    private static final Duration CONNECTING = Duration.ofSeconds(10);

    private final BundleContext bundle;
    private @Nullable Membership membership;

    private record Membership(Node node, ServiceRegistration<Node> registration, ScheduledExecutorService reporter) {}

    @Activate
    public RunMembership(BundleContext bundle) {
        this.bundle = bundle;
    }

    @Override
    public String name() {
        return "cluster";
    }

    @Override
    public int run(PrintWriter out, PrintWriter err, String... arguments) {
        if (arguments.length == 0) {
            leave().forEach(out::println);
            return 0;
        }
        Path home = Path.of(arguments[0]);
        Path file = home.resolve("etc").resolve(NodeSettings.PID + ".cfg");
        try {
            return join(new Node(NodeSettings.of(home, settings(file)), true), err);
        } catch (IOException e) {
            err.println(
                    Files.notExists(file)
                            ? home + ": this is not the home of a cluster or of a node; see fovea cluster up"
                            : InputException.unreadable(file, e).getMessage());
        } catch (IllegalArgumentException e) {
            err.println(file + ": " + e.getMessage());
        }
        return BAD_INPUT;
    }

    private static Map<String, Object> settings(Path file) throws IOException {
        Properties saved = new Properties();
        saved.load(new StringReader(SavedText.decode(Files.readAllBytes(file))));
        Map<String, Object> settings = new HashMap<>();
        saved.forEach((key, value) -> settings.put(key.toString(), value));
        settings.put("name", "run-" + UUID.randomUUID());
        settings.put("roles", Role.COORDINATOR.label());
        settings.remove("results.node");
        return settings;
    }

    @SuppressWarnings("FutureReturnValueIgnored") // It ends with the reporter.
    private int join(Node node, PrintWriter err) {
        if (node.link().await(CONNECTING) == null) {
            err.println("fovea: " + node.link().trouble());
            node.close();
            return FAILED;
        }
        ScheduledExecutorService reporter = Executors.newSingleThreadScheduledExecutor();
        reporter.scheduleWithFixedDelay(
                () -> node.check().stream()
                        .filter(finding -> finding.level() != HealthCheck.Level.OK)
                        .forEach(finding -> err.println("fovea: " + finding.message())),
                REPORT_SECONDS,
                REPORT_SECONDS,
                TimeUnit.SECONDS);
        membership = new Membership(node, node.register(bundle), reporter);
        return 0;
    }

    private List<String> leave() {
        Membership ending = membership;
        membership = null;
        if (ending == null) {
            return List.of();
        }
        ending.reporter().shutdownNow();
        ending.registration().unregister();
        ending.node().close();
        return ending.node().calls().traffic().lines();
    }

    @Deactivate
    void deactivate() {
        leave();
    }
}
