package org.fovea.flink.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fovea.api.source.InputException;
import org.fovea.flink.internal.protocol.FlinkSettings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConfigurationTest {
    @TempDir
    Path work;

    @Test
    void optionsOverrideTheirFileAndThatTheServersSettings() throws IOException {
        Path file = Files.writeString(
                work.resolve("flink.cfg"), "\uFEFFparallelism = 5 \r\ntimeout=30s\r\ntls.truststore: ca.pem\r\n");

        FlinkSettings settings = Configuration.of(
                        Map.of("fovea.engine", "flink", "service.ranking", -100, "timeout", "9s", "user", "ann"),
                        Path.of("/home"),
                        Map.of("config", file.toString(), "parallelism", "7"))
                .settings();

        assertThat(settings.parallelism()).isEqualTo(7);
        assertThat(settings.timeout()).hasSeconds(30);
        assertThat(settings.user()).isEqualTo("ann");
        assertThat(settings.trustStore()).isEqualTo(work.resolve("ca.pem"));
    }

    @ParameterizedTest
    @CsvSource({
        "flink:8081, http://flink:8081",
        "http://flink:8081/, http://flink:8081",
        "https://flink/proxy/#/overview, https://flink/proxy"
    })
    void anAddressMayBeGivenAsPeopleHaveIt(String typed, String meant) {
        assertThat(settings("rest=" + typed + " broker=tcp://b:1").rest()).hasToString(meant);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            parallelism=0                        | parallelism must be a whole number from 1 to 256, not "0"
            paralelism=2                         | there is no setting paralelism; did you mean parallelism?
            rest=f:1                             | rest needs broker too: a cluster gets its events through a broker
            broker=tcp://b:1                     | broker needs rest too: the MiniCluster uses no broker
            rest=ftp://f broker=tcp://b:1        | rest must be like http://HOST:PORT or https://HOST:PORT, not "ftp://f"
            rest=f:1 broker=vm://b               | broker must be like tcp://HOST:PORT, ssl://HOST:PORT or failover:(...), not "vm://b"
            rest=f:1 broker=tcp://ann:secret@b:1 | broker must hold no credentials, since logs show it; the broker's go in user and password
            checkpoint.folder=/state             | checkpoint.folder must be like file:///FOLDER or s3://BUCKET, not "/state"
            timeout=1s                           | timeout must be written like 30s, and at least 5000ms, not "1s"
            """)
    void aFaultySettingIsNamed(String typed, String message) {
        assertThatThrownBy(() -> settings(typed))
                .isInstanceOf(InputException.class)
                .hasMessage("--engine flink: in the settings for Flink, " + message + " [unknown-engine]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            parallelism = 0 | parallelism must be a whole number from 1 to 256, not "0"
            paralelism: 2   | there is no setting paralelism; did you mean parallelism?
            """)
    void aFaultInAFileIsNamedWithItsLine(String line, String message) throws IOException {
        Path file = Files.writeString(work.resolve("flink.cfg"), "# parallelism\r\nuser = ann\r\n  " + line);

        assertThatThrownBy(Configuration.of(Map.of(), work, Map.of("config", file.toString()))::settings)
                .hasMessage(file + ":3:3: " + message + " [bad-setting]");
    }

    private FlinkSettings settings(String typed) {
        Map<String, String> values = Stream.of(typed.split(" "))
                .map(setting -> setting.split("=", 2))
                .collect(Collectors.toMap(setting -> setting[0], setting -> setting[1]));
        return Configuration.of(values, work, Map.of()).settings();
    }
}
