package org.fovea.cli.internal.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.fovea.api.knowledge.KnowledgeServer;
import org.fovea.api.replay.KnowledgeChange;
import org.fovea.api.replay.ReplayRequest;
import org.fovea.api.replay.ReportOptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;

class RunOptionsTest {
    @Test
    void knowledgeComesFromFilesAndServers() {
        RunOptions options = CommandLine.populateCommand(
                new RunOptions(), "--knowledge=HTTP://ann:s3c@host/ds", "--knowledge", "http.ttl");
        options.locateBy(Path.of("test")::resolve);
        options.orElse(List.of(), List.of(Path.of("unused.ttl")), List.of());

        ReplayRequest request = options.request(Path.of("out"), Set.of(), ReportOptions.NONE);

        assertThat(request.knowledge()).containsExactly(Path.of("test/http.ttl"));
        assertThat(request.servers()).extracting(KnowledgeServer::url).containsExactly("HTTP://ann:s3c@host/ds");
        assertThat(request.toString()).doesNotContain("s3c");
        assertThat(options.missing()).containsExactly("--template", "--events");
    }

    @ParameterizedTest
    @CsvSource({
        "--application a.yaml, false, --events",
        "--eml p.xml, true, --events",
        "--eml p.xml --order TIME, false, --events",
        "--eml p.xml --template t.sptl, false, --knowledge --events",
        "--pipeline p.yaml --order arrival, true, --events"
    })
    void programsAloneNeedNoKnowledgeAndEmlAloneGoesByArrival(String arguments, boolean byArrival, String missing) {
        RunOptions options = CommandLine.populateCommand(new RunOptions(), arguments.split(" "));

        ReplayRequest request = options.request(Path.of("out"), Set.of(), ReportOptions.NONE);

        assertThat(arguments).startsWith("--" + request.programs().get(0).kind().word());
        assertThat(request.readOptions().inArrivalOrder()).isEqualTo(byArrival);
        assertThat(options.missing()).containsExactly(missing.split(" "));
    }

    @Test
    void theClockMustStartBeforeItEnds() {
        RunOptions options = CommandLine.populateCommand(new RunOptions(), "--from=60", "--until=1970-01-01T00:01Z");

        assertThatThrownBy(() -> options.request(Path.of("out"), Set.of(), ReportOptions.NONE))
                .hasMessageContaining("--from: this must be before --until");
    }

    @Test
    void eachLaterVersionHasItsTimeAndFiles() {
        RunOptions options = CommandLine.populateCommand(
                new RunOptions(),
                "--knowledge-at 1970-01-01T01:01+01:00 a.ttl b.csv --events e.csv --knowledge-at=2.5 c.ttl".split(" "));
        options.locateBy(Path.of("test")::resolve);

        assertThat(options.request(Path.of("out"), Set.of(), ReportOptions.NONE).changes())
                .containsExactly(
                        new KnowledgeChange(60_000, List.of(Path.of("test/a.ttl"), Path.of("test/b.csv"))),
                        new KnowledgeChange(2_500, List.of(Path.of("test/c.ttl"))));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "a.ttl 5 | takes a time in Unix seconds or ISO 8601 first, as in --knowledge-at 2026-03-01T12:00Z plant.ttl, but got 'a.ttl'",
                "5 --events e.csv | needs the files after the time, as in --knowledge-at 2026-03-01T12:00Z plant.ttl",
                "5 http://localhost/plant | takes files, since a server has only its present version"
            })
    void aFaultyLaterVersionIsRefused(String arguments, String message) {
        assertThatThrownBy(
                        () -> new CommandLine(new RunOptions()).parseArgs(("--knowledge-at " + arguments).split(" ")))
                .hasMessage("--knowledge-at " + message);
    }

    @Test
    void aQuotedUrlLosesItsSecrets() {
        assertThat(Secrets.hide("Unknown options: '--knowlege', 'http://ann:s@/c@host/ds?token=abc&retries=1'"))
                .isEqualTo("Unknown options: '--knowlege', 'http://***@host/ds?token=***&retries=1'");
    }

    @Test
    void aBundleThatNoLauncherInstalledIsRefused() {
        assertThatThrownBy(() -> new CommandLine(new CheckCommand(null)).parseArgs("a.sptl", "--bundle", "a.jar"))
                .hasMessage("--bundle works only with bin/fovea; in Karaf, use bundle:install");
    }
}
