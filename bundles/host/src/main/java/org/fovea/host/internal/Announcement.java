package org.fovea.host.internal;

import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fovea.host.internal.ServerStatus.Finding;

/** What a server prints. */
final class Announcement {
    static final String READY = "Fovea is ready";
    static final String NOT_READY = "not ready yet";
    static final String STANDING_BY = "Fovea is standing by";
    static final String TAKING_OVER = "Fovea is taking over";

    private Announcement() {}

    static String ready(HomeFolder home, Map<String, URI> endpoints, List<Finding> findings) {
        URI http = endpoints.get(ServerStatus.HTTP);
        StringBuilder text = new StringBuilder(READY + (http == null ? "" : " at " + http) + "\n");
        if (http != null) {
            text.append(Boolean.getBoolean("fovea.server.gateway") ? "" : line("console", http.resolve("/")));
            text.append(line("health", http.resolve("/health")));
        }
        text.append(listeners(endpoints));
        text.append(http == null ? "" : line("token", "in " + home.path().resolve("admin.token")));
        text.append(line("shell", "fovea shell --home " + quote(home.path().toString())));
        text.append(line("log", home.log().resolve("karaf.log")));
        findings.forEach(finding -> text.append(line("warning", finding.text())));
        return text.toString();
    }

    static String ofCluster(ClusterFolder folder, List<NodeStatus> nodes, Map<String, URI> endpoints) {
        String home = quote(folder.path().toString());
        return NodeStatus.table(nodes)
                + READY + " at " + addressOf("results", nodes) + "\n"
                + line(
                        "deploy",
                        "PUT " + addressOf("knowledge", nodes) + "/api/knowledge/NAME, PUT "
                                + addressOf("templates", nodes) + "/api/templates/NAME")
                + line("send", "POST " + addressOf("event-streams", nodes) + "/api/events")
                + line(
                        "read",
                        "GET " + addressOf("results", nodes) + "/api/results, or "
                                + folder.path().resolve("out"))
                + line("console", addressOf(Roles.COORDINATOR, nodes) + "/")
                + listeners(endpoints)
                + line("token", "in " + folder.path().resolve("admin.token"))
                + line("replay", "fovea run --cluster " + home + " ...")
                + line("nodes", "fovea cluster status --home " + home);
    }

    /** Without a gateway, the coordinator does its work. */
    private static String addressOf(String role, List<NodeStatus> nodes) {
        return Stream.of(role, Roles.COORDINATOR)
                .flatMap(wanted -> nodes.stream().filter(node -> node.roles().contains(wanted)))
                .map(NodeStatus::address)
                .findFirst()
                .orElseThrow();
    }

    private static String listeners(Map<String, URI> endpoints) {
        return endpoints.entrySet().stream()
                .filter(endpoint ->
                        !Set.of(ServerStatus.HTTP, ServerStatus.SHELL).contains(endpoint.getKey()))
                .map(endpoint -> line(endpoint.getKey(), endpoint.getValue()))
                .collect(Collectors.joining());
    }

    static String overdue(HomeFolder home, boolean booted, List<Finding> findings) {
        StringBuilder text =
                new StringBuilder("fovea: " + NOT_READY + "; see " + home.log().resolve("karaf.log") + "\n");
        if (!booted) {
            text.append("  Karaf has not finished its boot\n");
        }
        findings.forEach(finding -> text.append("  ").append(finding.text()).append('\n'));
        return text.toString();
    }

    private static String line(String label, Object value) {
        return String.format("  %-7s %s\n", label, value);
    }

    private static String quote(String word) {
        return word.matches("[\\w./:=,@%+-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
    }
}
