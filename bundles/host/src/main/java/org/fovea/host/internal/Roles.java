package org.fovea.host.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a home's server does in a cluster. With no roles it is a whole server of its own. */
record Roles(NavigableSet<String> names) {
    static final String FILE = "org.fovea.cluster.cfg";
    static final String BROKER = "broker";
    static final String COORDINATOR = "coordinator";
    static final List<String> GATEWAY = List.of("event-streams", "knowledge", "results", "templates");

    private static final List<String> KNOWN = Stream.concat(
                    Stream.of(BROKER, COORDINATOR, "focus", "indication"), GATEWAY.stream())
            .sorted()
            .toList();
    private static final Pattern WHOLE_SERVER = Pattern.compile("fovea-server-full/[^,\\s]+");

    static Roles of(HomeFolder home) throws IOException {
        Path file = home.etc().resolve(FILE);
        NavigableSet<String> names = Pattern.compile("[,\\s]+")
                .splitAsStream(Settings.read(file).getProperty("roles", "").toLowerCase(Locale.ROOT))
                .filter(name -> !name.isEmpty())
                .collect(Collectors.toCollection(TreeSet::new));
        String choices = "; the roles are " + String.join(", ", KNOWN);
        if (names.isEmpty() && Files.exists(file)) {
            throw new Refusal(Refusal.BAD_INPUT, file + ": roles must name what this node does" + choices);
        }
        for (String name : names) {
            if (!KNOWN.contains(name)) {
                throw new Refusal(Refusal.BAD_INPUT, file + ": there is no role \"" + name + "\"" + choices);
            }
        }
        return new Roles(names);
    }

    boolean isGateway() {
        return !names.contains(COORDINATOR) && GATEWAY.stream().anyMatch(names::contains);
    }

    boolean hasHttp() {
        return names.isEmpty() || names.contains(COORDINATOR) || isGateway();
    }

    /** Makes Karaf boot with the roles' features. All but the broker compile templates, and so need every function. */
    void apply(HomeFolder home) throws IOException {
        if (names.isEmpty()) {
            return;
        }
        List<String> features =
                new ArrayList<>(names.stream().map(name -> "fovea-node-" + name).toList());
        if (!names.equals(Set.of(BROKER))) {
            features.add(names.contains(COORDINATOR) ? "fovea-server-full" : "fovea-full");
        }
        Path file = home.etc().resolve("org.apache.karaf.features.cfg");
        Disk.replace(file, WHOLE_SERVER.matcher(Files.readString(file)).replaceFirst(String.join(", ", features)));
        System.setProperty("fovea.server.gateway", Boolean.toString(isGateway()));
        if (isGateway() && !names.contains("event-streams") && !names.contains("results")) {
            // It has no broker for devices, which /health would wait for. Karaf lets this override the file.
            System.setProperty("org.fovea.web.expect", "cluster");
        }
    }
}
