package org.fovea.host.internal;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The home of a local cluster. It is itself the home of the node that users talk to. In {@code cluster/}, commands write
 * the plans of the nodes, and the process that runs them writes their status.
 */
record ClusterFolder(Path path) {
    private static final String VERSION = "1";

    HomeFolder entry() {
        return new HomeFolder(path);
    }

    HomeFolder home(NodePlan node) {
        return new HomeFolder(path.resolve(node.home()).normalize());
    }

    Path output(String node) {
        return control().path().resolve(node + ".out");
    }

    /** Since the node's last start. */
    String printed(String node) throws IOException {
        Path file = output(node);
        return Files.exists(file) ? new String(Files.readAllBytes(file), StandardCharsets.UTF_8) : "";
    }

    /** Only its lock is used. */
    private HomeFolder control() {
        return new HomeFolder(path.resolve("cluster"));
    }

    private Path planFolder() {
        return control().path().resolve("plans");
    }

    private Path statusFile() {
        return control().path().resolve("status");
    }

    /** Keeps other clusters out, and forgets the last one's processes. */
    FileChannel claim() throws IOException {
        if (isRunning()) {
            throw new Refusal(Refusal.FAILED, "a cluster is already running on " + path);
        }
        entry().claim().close();
        FileChannel lock = control().claim();
        Disk.remove(planFolder());
        Files.createDirectories(planFolder());
        report(List.of());
        return lock;
    }

    boolean isRunning() throws IOException {
        return control().isInUse();
    }

    /** The stores of the coordinators and the gateways only fit together as they were made. */
    void requireShape(String shape) throws IOException {
        Path file = control().path().resolve("shape");
        String made = Settings.read(file).getProperty("options");
        if (made == null && Files.exists(path.resolve("store"))) {
            made = Layout.SINGLE;
        }
        if (made != null && !made.equals(shape)) {
            throw new Refusal(
                    Refusal.BAD_INPUT, path + " was made with " + made + "; give that again, or name a new folder");
        }
        Settings.merge(file, Map.of("version", VERSION, "options", shape));
    }

    void save(NodePlan node) throws IOException {
        Settings.merge(planFolder().resolve(node.name()), node.properties());
    }

    /** In the order in which people read them. */
    List<NodePlan> plans() throws IOException {
        List<NodePlan> plans = new ArrayList<>();
        try (DirectoryStream<Path> files = Files.newDirectoryStream(planFolder(), "[a-z]*")) {
            for (Path file : files) {
                plans.add(NodePlan.of(file.getFileName().toString(), Settings.read(file)));
            }
        }
        plans.sort(Comparator.comparing(NodePlan::name));
        return plans;
    }

    void report(List<NodeStatus> nodes) throws IOException {
        Disk.replace(
                statusFile(),
                Stream.concat(
                                Stream.of(Long.toString(ProcessHandle.current().pid())),
                                nodes.stream().map(NodeStatus::line))
                        .collect(Collectors.joining("\n")));
    }

    /** The process that runs the nodes. */
    long pid() throws IOException {
        return Long.parseLong(Files.readAllLines(statusFile()).get(0));
    }

    List<NodeStatus> status() throws IOException {
        return Files.readAllLines(statusFile()).stream()
                .skip(1)
                .map(NodeStatus::parse)
                .toList();
    }
}
