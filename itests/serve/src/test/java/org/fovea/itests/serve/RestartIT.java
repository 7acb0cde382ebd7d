package org.fovea.itests.serve;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A home outlives kills, signals and its installation. */
@Tag("slow")
class RestartIT {
    private static final String FEATURE = "<features xmlns='http://karaf.apache.org/xmlns/features/v1.6.0' name='more'>"
            + "<feature name='more' version='1'/></features>";

    @TempDir
    Path work;

    @Test
    void startsAfterKillsDuringItsFirstBootAndDuringAnUpdate() throws Exception {
        try (Server server = new Server()) {
            for (String file : new String[] {"etc/config.properties", "data/cache/bundle5", "data/cache/bundle40"}) {
                server.launch()
                        .await(
                                file + " exists",
                                () -> Files.exists(server.home().resolve(file)));
                server.kill();
            }
            server.start()
                    .await("it has a copy", () -> Files.exists(server.home().resolve("data/cache-copy")));
            server.shell("bundle:stop org.fovea.focus");
            server.kill();
            // The worst that a kill within an update could leave.
            try (Stream<Path> files = Files.walk(server.home().resolve("data/cache"))) {
                for (Path file :
                        files.filter(each -> each.endsWith("bundle.info")).toList()) {
                    Files.write(file, new byte[0]);
                }
            }

            assertThat(server.start().shell("bundle:status org.fovea.focus")).isEqualTo("Active\n");
        }
    }

    @Test
    void aCommandWaitsForAShellThatIsReopening() throws Exception {
        try (Server server = new Server().start();
                Socket deaf = new Socket()) {
            deaf.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
            Path endpoints = server.home().resolve("endpoints.json");
            Files.writeString(
                    endpoints,
                    Files.readString(endpoints).replaceFirst("(ssh://[^:]+:)\\d+", "$1" + deaf.getLocalPort()));
            Files.writeString(
                    server.home().resolve("etc/org.apache.karaf.shell.cfg"),
                    "\nsshIdleTimeout = 1700000\n",
                    StandardOpenOption.APPEND);

            assertThat(server.shell("bundle:status org.fovea.focus")).isEqualTo("Active\n");
        }
    }

    @Test
    void aFurtherFeatureRestartsNothingAndOutlivesARestart() throws Exception {
        try (Server server = new Server().start()) {
            String live = "service:list org.fovea.api.live.Intake | grep service.id";
            String before = server.shell(live);
            Path features = Files.writeString(work.resolve("more.xml"), FEATURE);

            server.shell("feature:repo-add -i " + features.toUri());

            assertThat(server.shell(live)).isNotBlank().isEqualTo(before);
            server.shell("bundle:stop org.fovea.web");
            assertThat(server.stop()).isZero();
            assertThat(server.start().shell("feature:status more")).isEqualTo("Started\n");
        }
    }

    @Test
    void anUpgradeElsewhereKeepsTheUsersSettingsAndBringsItsOwn() throws Exception {
        Path upgrade = work.resolve("fovea 2");
        assertThat(new ProcessBuilder("cp", "-R", Fovea.DISTRIBUTION.toString(), upgrade.toString())
                        .start()
                        .waitFor())
                .isZero();
        Files.writeString(upgrade.resolve("lib/fovea/build"), "another\n");
        Files.writeString(upgrade.resolve("etc/org.apache.karaf.log.cfg"), "size = 77\n", StandardOpenOption.APPEND);
        try (Server server = new Server().start()) {
            String token = server.token();
            server.shell("config:property-set -p org.fovea.web rate.limit 123");
            server.stop();

            server.from(upgrade).start();

            assertThat(server.token()).isEqualTo(token);
            assertThat(server.shell("config:list")).contains("rate.limit = 123", "size = 77");
            assertThat(upgrade.resolve("data/cache")).doesNotExist();
            assertThat(upgrade.resolve("instances")).doesNotExist();
        }
    }
}
