package org.fovea.cli.internal.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.fovea.api.knowledge.KnowledgeServer;
import org.fovea.api.replay.ReplayRequest;
import org.fovea.api.replay.ReportOptions;
import org.junit.jupiter.api.Test;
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
