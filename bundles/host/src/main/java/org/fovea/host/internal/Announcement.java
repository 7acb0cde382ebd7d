package org.fovea.host.internal;

import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.fovea.host.internal.ServerStatus.Finding;

/** What a server prints. */
final class Announcement {
    private Announcement() {}

    static String ready(HomeFolder home, Map<String, URI> endpoints, List<Finding> findings) {
        URI http = Objects.requireNonNull(endpoints.get(ServerStatus.HTTP));
        StringBuilder text = new StringBuilder("Fovea is ready at " + http + "\n");
        text.append(line("console", http.resolve("/")));
        text.append(line("health", http.resolve("/health")));
        endpoints.forEach((protocol, address) -> {
            if (!protocol.equals(ServerStatus.HTTP) && !protocol.equals(ServerStatus.SHELL)) {
                text.append(line(protocol, address));
            }
        });
        text.append(line("token", "in " + home.path().resolve("admin.token")));
        text.append(line("shell", "fovea shell --home " + quote(home.path().toString())));
        text.append(line("log", home.log().resolve("karaf.log")));
        findings.forEach(finding -> text.append(line("warning", finding.text())));
        return text.toString();
    }

    static String overdue(HomeFolder home, boolean booted, List<Finding> findings) {
        StringBuilder text =
                new StringBuilder("fovea: not ready yet; see " + home.log().resolve("karaf.log") + "\n");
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
