package org.fovea.host.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Which nodes a local cluster has. It writes their plans and settings, and keeps the settings that a user has added. */
record Layout(int workers, int indicationNodes, int coordinators, int standbys, boolean separate) {
    static final String SINGLE = "--coordinators 1";

    private static final String ENTRY = ".";
    private static final String TOKEN = "admin.token";
    private static final int SECRET_BYTES = 24;

    void prepare(ClusterFolder folder, int entryPort) throws IOException {
        folder.requireShape("--coordinators " + coordinators + (separate ? " --separate" : ""));
        boolean gateway = separate || coordinators > 1;
        List<String> names = IntStream.rangeClosed(1, coordinators)
                .mapToObj(number -> coordinators == 1 ? Roles.COORDINATOR : Roles.COORDINATOR + "-" + number)
                .toList();
        try (FreePorts ports = new FreePorts(entryPort)) {
            Map<String, Object> shared = Map.of(
                    "url",
                    "tcp://127.0.0.1:" + ports.take(),
                    "password",
                    secret(),
                    "partitions",
                    indicationNodes,
                    "workers",
                    workers > 0,
                    "results.node",
                    gateway,
                    "coordinators",
                    String.join(", ", names));
            if (Files.notExists(folder.path().resolve(TOKEN))) {
                Disk.replace(folder.path().resolve(TOKEN), secret() + "\n");
            }
            add(folder, behind(Roles.BROKER, Roles.BROKER, 0), shared);
            for (String name : names) {
                addCoordinator(folder, name, gateway, gateway ? ports.take() : entryPort, shared);
            }
            if (gateway) {
                addGateways(folder, entryPort, ports, shared);
            }
            for (int number = 1; number <= indicationNodes; number++) {
                Map<String, Object> settings = new HashMap<>(shared);
                settings.put("partition", number);
                add(folder, behind("indication-" + number, "indication", 0), settings);
            }
            for (int number = 1; number <= workers; number++) {
                add(folder, worker(number), shared);
            }
        }
    }

    static NodePlan worker(int number) {
        return behind("worker-" + number, "focus", 0);
    }

    private static NodePlan behind(String name, String roles, int port) {
        return new NodePlan(name, roles, "nodes/" + name, port, false, true, 0);
    }

    private void addCoordinator(
            ClusterFolder folder, String name, boolean gateway, int port, Map<String, Object> shared)
            throws IOException {
        NodePlan plan =
                new NodePlan(name, Roles.COORDINATOR, gateway ? "nodes/" + name : ENTRY, port, standbys > 0, true, 0);
        add(folder, plan, shared);
        Path deviceBroker = folder.home(plan).etc().resolve("org.fovea.broker.cfg");
        if (gateway && Files.notExists(deviceBroker)) {
            // Devices send to the gateway, which should have the usual ports.
            Settings.merge(deviceBroker, Map.of("enabled", false));
        }
        for (int number = 1; number <= standbys; number++) {
            String spare = name.replace(Roles.COORDINATOR, "standby") + "-" + number;
            folder.save(new NodePlan(spare, plan.roles(), plan.home(), port, true, true, 0));
        }
    }

    private void addGateways(ClusterFolder folder, int entryPort, FreePorts ports, Map<String, Object> shared)
            throws IOException {
        if (!separate) {
            add(
                    folder,
                    new NodePlan("gateway", String.join(",", Roles.GATEWAY), ENTRY, entryPort, false, true, 0),
                    shared);
            return;
        }
        for (String role : Roles.GATEWAY) {
            add(
                    folder,
                    role.equals("results")
                            ? new NodePlan(role, role, ENTRY, entryPort, false, true, 0)
                            : behind(role, role, ports.take()),
                    shared);
        }
    }

    /** The plan comes last, since a running cluster acts on it at once. */
    static void add(ClusterFolder folder, NodePlan node, Map<String, ?> shared) throws IOException {
        HomeFolder home = folder.home(node);
        home.claim().close();
        Map<String, Object> settings = new HashMap<>(shared);
        settings.put("name", node.name());
        settings.put("roles", node.roles());
        Settings.merge(home.etc().resolve(Roles.FILE), settings);
        if (node.port() > 0 && !node.home().equals(ENTRY)) {
            Disk.replace(
                    home.path().resolve(TOKEN), Files.readAllBytes(folder.path().resolve(TOKEN)));
        }
        folder.save(node);
    }

    private static String secret() {
        byte[] secret = new byte[SECRET_BYTES];
        new SecureRandom().nextBytes(secret);
        return HexFormat.of().formatHex(secret);
    }
}
