package org.fovea.itests.serve;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code --engine flink} as a user meets it. {@link FlinkClusterIT} has the runs on separate processes. */
class FlinkIT {
    private static final String CASE = "6-busy-sky";

    @TempDir
    Path work;

    @Test
    void theMiniClusterGivesTheLogsOfOneProcess() throws Exception {
        Flink.run(CASE, work.resolve("here"), List.of()).expect(0);

        Flink.run(CASE, work.resolve("there"), Flink.options(work, Flink.settings()))
                .expect(0);

        Flink.requireSameLogs(work.resolve("there"), work.resolve("here"));
    }

    @Test
    void withoutTheAddOnItSaysHowToGetIt() throws Exception {
        String version = System.getProperty("fovea.version");

        String complaint = Flink.run(CASE, work.resolve("out"), List.of("--engine", "flink"))
                .expect(2)
                .err();

        assertThat(complaint)
                .contains("this needs the Flink add-on", "unpack fovea-flink-add-on-" + version + ".tar.gz in ");
        assertThat(work.resolve("out")).doesNotExist();
    }

    @Test
    void aClusterThatIsNotThereIsNamed() throws Exception {
        try (Socket deaf = new Socket()) {
            deaf.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
            String address = "127.0.0.1:" + deaf.getLocalPort();
            String[] settings = Flink.settings("rest = " + address, "broker = tcp://" + address);

            String complaint = Flink.run("1-single-cloud", work.resolve("out"), Flink.options(work, settings))
                    .expect(1)
                    .err();

            assertThat(complaint)
                    .startsWith("fovea: cannot use Flink at http://" + address + ": it cannot be reached: ")
                    .hasLineCount(1);
        }
    }

    @Test
    void theAddOnsNoticeCoversItsJarsAndTheDistributionHasNone() throws IOException {
        String covered = Pattern.compile("\\[(.*?)]")
                .matcher(Files.readString(Flink.ADD_ON.resolve("NOTICE")))
                .results()
                .map(names -> names.group(1).replace("*", ".*").replace(' ', '|'))
                .collect(Collectors.joining("|", "fovea-.*|(", ")-\\d.*"));

        assertThat(jars(Flink.ADD_ON)).isNotEmpty().allMatch(name -> name.matches(covered));
        assertThat(jars(Fovea.DISTRIBUTION)).noneMatch(name -> name.startsWith("flink-"));
    }

    private static List<String> jars(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.map(file -> file.getFileName().toString())
                    .filter(name -> name.endsWith(".jar"))
                    .toList();
        }
    }
}
