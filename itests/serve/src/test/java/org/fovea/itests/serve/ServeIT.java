package org.fovea.itests.serve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fovea.itests.serve.Fovea.fovea;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What {@code fovea serve} and {@code fovea shell} promise of a running server. */
class ServeIT {
    /** 127.0.0.1, the same mapped to IPv6, and ::1, in the kernel's notation. */
    private static final List<String> LOOPBACK =
            List.of("0100007F", "0000000000000000FFFF00000100007F", "00000000000000000000000001000000");

    @TempDir
    Path work;

    @Test
    void saysWhereItListensAndWhereTheTokenIs() throws Exception {
        Server server = Server.shared();

        assertThat(server.output())
                .contains("Fovea is ready at " + server.endpoint("http"))
                .contains(server.endpoint("mqtt").toString(), server.home() + "/admin.token")
                .doesNotContain(server.token());
        JsonNode file =
                Server.JSON.readTree(server.home().resolve("endpoints.json").toFile());
        assertThat(file.get("version").asInt()).isEqualTo(1);
        assertThat(file.get("pid").asLong()).isEqualTo(server.process().pid());
    }

    @Test
    void isOneProcessWhoseSecretsAreItsOwners() throws Exception {
        Server server = Server.shared();

        assertThat(server.process().descendants()).isEmpty();
        for (String secret : List.of("admin.token", "shell.key")) {
            assertThat(Files.getPosixFilePermissions(server.home().resolve(secret)))
                    .isEqualTo(PosixFilePermissions.fromString("rw-------"));
        }
    }

    @Test
    void listensOnLoopbackOnly() throws Exception {
        Path process = Path.of("/proc/" + Server.shared().process().pid());
        assumeTrue(Files.exists(process), "needs Linux");

        assertThat(listeningAddresses(process))
                .as("HTTP, JMS, MQTT, STOMP and SSH")
                .hasSize(5)
                .isSubsetOf(LOOPBACK);
    }

    @Test
    void aSecondProcessOnTheSameHomeIsRefusedAndChangesNothing() throws Exception {
        Server server = Server.shared();
        String endpoints = Files.readString(server.home().resolve("endpoints.json"));

        assertThat(fovea("serve", "--home", server.home(), "--port", 0)
                        .expect(1)
                        .err())
                .isEqualTo("fovea: another server is already running on " + server.home() + "\n");
        assertThat(server.home().resolve("endpoints.json")).hasContent(endpoints);
        assertThat(server.get("/health").statusCode()).isEqualTo(200);
    }

    @Test
    void aTakenPortIsRefused() throws Exception {
        try (ServerSocket taken = new ServerSocket(0, 0, InetAddress.getByName("127.0.0.1"))) {
            assertThat(fovea("serve", "--home", work, "--port", taken.getLocalPort())
                            .expect(1)
                            .err())
                    .startsWith("fovea: cannot listen on 127.0.0.1 port " + taken.getLocalPort() + ": ");
        }
    }

    @Test
    void aFolderWithOtherDataIsLeftAlone() throws Exception {
        Path file = Files.createFile(
                Files.createDirectories(work.resolve("data/tmp")).resolve("mine"));

        assertThat(fovea("serve", "--home", work, "--port", 0).expect(2).err()).contains("is not a server's home");
        assertThat(file).exists();
    }

    @Test
    void theShellKeepsWordsAndReportsFailure() throws Exception {
        Path home = Server.shared().home();

        assertThat(fovea("shell", "--home", home, "echo", "it's $5", "a  \"b\"")
                        .expect(0)
                        .out())
                .isEqualTo("it's $5 a  \"b\"\n");
        assertThat(fovea("shell", "--home", home, "no-such-command").expect(1))
                .satisfies(outcome -> assertThat(outcome.out() + outcome.err()).contains("Command not found"));
        assertThat(fovea("shell", "--home", work, "echo").expect(1).err())
                .isEqualTo("fovea: no server is running on " + work + "\n");
    }

    private static List<String> listeningAddresses(Path process) throws IOException {
        List<String> open = new ArrayList<>();
        try (Stream<Path> descriptors = Files.list(process.resolve("fd"))) {
            for (Path descriptor : descriptors.toList()) {
                try {
                    open.add(Files.readSymbolicLink(descriptor).toString());
                } catch (NoSuchFileException closedMeanwhile) {
                    continue;
                }
            }
        }
        List<String> rows = new ArrayList<>();
        for (Path table : List.of(process.resolve("net/tcp"), process.resolve("net/tcp6"))) {
            rows.addAll(Files.exists(table) ? Files.readAllLines(table) : List.of());
        }
        return rows.stream()
                .map(row -> row.strip().split("\\s+"))
                .filter(columns -> columns[3].equals("0A") && open.contains("socket:[" + columns[9] + "]"))
                .map(columns -> columns[1].replaceFirst(":.*", ""))
                .toList();
    }
}
