package org.fovea.folders.internal.watch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.fovea.api.live.Deployments;
import org.fovea.api.live.HealthCheck.Finding;
import org.fovea.api.live.HealthCheck.Level;
import org.fovea.api.live.Operations;
import org.fovea.api.source.Document;
import org.fovea.folders.internal.Thaw;
import org.fovea.live.internal.Rig;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WatcherTest {
    @TempDir
    Path home;

    private Rig rig;
    private Watcher watcher;
    private Instant now = Instant.now().plusSeconds(3600);

    @BeforeEach
    void start() throws IOException {
        rig = Rig.start(home);
        restart();
        write("knowledge/store.ttl", Thaw.KNOWLEDGE);
        settle();
    }

    @AfterEach
    void stop() {
        rig.close();
    }

    @Test
    void addingChangingAndDeletingAFileDeploysReplacesAndRemovesIt() throws IOException {
        write("templates/thaw.sptl", Thaw.version(1));
        settle();
        assertThat(deployed()).isEqualTo(Thaw.version(1));

        write("templates/thaw.sptl", Thaw.version(2));
        settle();
        assertThat(deployed()).isEqualTo(Thaw.version(2));

        Files.delete(home.resolve("templates/thaw.sptl"));
        Files.delete(home.resolve("knowledge/store.ttl"));
        settle();
        assertThat(rig.deployments().templates()).isEmpty();
        assertThat(rig.deployments().knowledgeParts()).isEmpty();
    }

    @Test
    void aProgramIsDeployedReplacedRefusedAndRemovedLikeATemplate() throws IOException {
        write("pipelines/p.yaml", "log readings:*");
        write("applications/p.yaml", "");
        settle();
        rig.programs().tell("p.yaml", Map.of("add", 2), null, "ada");

        write("pipelines/p.yaml", "log readings:Temperature");
        settle();
        write("pipelines/p.yaml", "\nnonsense");
        write("applications/p.yaml", "application: p");
        restart();
        assertThat(home.resolve("pipelines/p.yaml.error")).content().startsWith("p.yaml:2:1: ");
        assertThat(home.resolve("applications/p.yaml.error")).content().contains("this name is taken under pipelines");
        assertThat(rig.programs().source("p.yaml").orElseThrow().document().content())
                .asString(UTF_8)
                .isEqualTo("log readings:Temperature");

        Files.delete(home.resolve("applications/p.yaml"));
        settle();
        assertThat(rig.programs().ask("p.yaml", Map.of("key", "added"))).isEqualTo(2.0);
        Files.delete(home.resolve("pipelines/p.yaml"));
        settle();
        assertThat(rig.programs().list()).isEmpty();
    }

    @Test
    void aFileThatIsBeingWrittenIsNotRead() throws IOException {
        String more = Thaw.KNOWLEDGE + "store:x a store:Freezer .\n";
        int entries = journal().size();

        write("knowledge/store.ttl", "");
        pass(20);
        for (int length = 1; length < more.length(); length += 40) {
            write("knowledge/store.ttl", more.substring(0, length));
            pass(1);
        }
        // Valid as far as it goes.
        write("knowledge/store.ttl", more.substring(0, more.indexOf(" .\n") + 2));
        pass(4);

        assertThat(journal()).hasSize(entries);
        assertThat(watcher.findings()).isEmpty();
        write("knowledge/store.ttl", more.strip());
        settle();
        assertThat(rig.deployments().knowledgePart("store.ttl").orElseThrow().content())
                .asString(UTF_8)
                .isEqualTo(more.strip());
    }

    @Test
    void savingByRenameRemovesNothingAndScratchFilesAreLeftAlone() throws IOException {
        write("templates/thaw.sptl", Thaw.version(1));
        settle();

        for (String name : List.of(
                ".thaw.sptl.swp",
                "#thaw.sptl#",
                ".#thaw.sptl",
                "4913",
                "thaw.sptl.part",
                "thaw.sptl___jb_tmp___",
                "~$thaw.sptl",
                "._thaw.sptl")) {
            write("templates/" + name, "scratch");
        }
        Files.move(home.resolve("templates/thaw.sptl"), home.resolve("templates/thaw.sptl~"));
        pass(2);
        write("templates/thaw.sptl", Thaw.version(2));
        settle();

        assertThat(deployed()).isEqualTo(Thaw.version(2));
        assertThat(journal()).doesNotContain("remove");
        assertThat(watcher.findings()).isEmpty();
    }

    @Test
    void aWrongExtensionIsNamed() throws IOException {
        write("templates/thaw.sptl.txt", Thaw.version(1));
        settle();

        assertThat(watcher.findings())
                .extracting(Finding::level, Finding::message)
                .containsExactly(
                        tuple(Level.OK, "passed over, as no file of a known extension: templates/thaw.sptl.txt"));
    }

    @Test
    void aFaultyFileIsRefusedWithItsReasonUntilItIsMended() throws IOException {
        write("templates/thaw.sptl", Thaw.version(1));
        settle();

        write("templates/thaw.sptl", "name \"Thaw\";\nnonsense");
        settle();
        restart();

        assertThat(deployed()).isEqualTo(Thaw.version(1));
        assertThat(home.resolve("templates/thaw.sptl.error"))
                .content()
                .startsWith("thaw.sptl:2:1: ")
                .contains("nonsense");
        assertThat(watcher.findings()).singleElement().satisfies(finding -> {
            assertThat(finding.level()).isEqualTo(Level.DEGRADED);
            assertThat(finding.message()).startsWith("templates/thaw.sptl was refused: thaw.sptl:2:1: ");
        });

        write("templates/thaw.sptl", Thaw.version(1));
        settle();
        assertThat(home.resolve("templates/thaw.sptl.error")).doesNotExist();
        assertThat(watcher.findings()).isEmpty();
    }

    @Test
    void aRenamedTemplateEndsUpUnderItsNewName() throws IOException {
        write("templates/thaw.sptl", Thaw.version(1));
        settle();

        Files.move(home.resolve("templates/thaw.sptl"), home.resolve("templates/melt.sptl"));
        settle();

        assertThat(rig.deployments().templates())
                .extracting(Deployments.Template::name, Deployments.Template::status)
                .containsExactly(tuple("melt.sptl", Deployments.Status.ACTIVE));
        assertThat(watcher.findings()).isEmpty();
    }

    @Test
    void changesMadeWhileTheServerWasDownAreNoticed() throws IOException {
        write("templates/thaw.sptl", Thaw.version(1));
        write("knowledge/more.ttl", "<urn:a> <urn:b> <urn:c> .\n");
        settle();

        write("templates/thaw.sptl", Thaw.version(2));
        Files.delete(home.resolve("knowledge/more.ttl"));
        watcher = watcher();
        assertThat(watcher.findings()).extracting(Finding::level).containsExactly(Level.DOWN);
        settle();

        assertThat(deployed()).isEqualTo(Thaw.version(2));
        assertThat(rig.deployments().knowledgeParts())
                .extracting(Deployments.Part::name)
                .containsExactly("store.ttl");
        assertThat(watcher.findings()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aRestartLeavesAloneWhatOthersDid(boolean stateIsDamaged) throws IOException {
        write("templates/thaw.sptl", Thaw.version(1));
        write("knowledge/more.ttl", "<urn:a> <urn:b> <urn:c> .\n");
        settle();
        rig.deployments().putTemplate(new Document("thaw.sptl", Thaw.version(2).getBytes(UTF_8)), Map.of(), "ann");
        rig.deployments().putKnowledge(new Document("own.ttl", "<urn:d> <urn:e> <urn:f> .".getBytes(UTF_8)), "ann");
        rig.deployments().removeKnowledge("more.ttl", "ann");
        List<String> before = journal();

        if (stateIsDamaged) {
            write("folders.state", "\\u12");
        }
        restart();
        Files.delete(home.resolve("templates/thaw.sptl"));
        settle();

        assertThat(journal()).isEqualTo(before);
        write("templates/thaw.sptl", Thaw.version(1));
        settle();
        assertThat(deployed()).isEqualTo(Thaw.version(1));
    }

    @Test
    void aRestartDoesNotDeployAnUnchangedFileAgain() throws IOException {
        write("templates/thaw.sptl", Thaw.version(1));
        settle();
        // Parameters show a deployment that the journal would not, and which would also lift a quarantine.
        rig.deployments()
                .putTemplate(
                        new Document("thaw.sptl", Thaw.version(1).getBytes(UTF_8)), Map.of("unused", "2"), Kind.WHO);

        restart();

        assertThat(rig.deployments().templates().get(0).parameters()).containsEntry("unused", "2");
    }

    @Test
    void aMissingFolderRemovesNothing() throws IOException {
        Files.move(home.resolve("knowledge"), home.resolve("away"));
        restart();

        assertThat(rig.deployments().knowledgeParts()).hasSize(1);
        assertThat(watcher.findings())
                .extracting(Finding::message)
                .containsExactly("knowledge/ is missing; what it deployed runs on");

        Files.move(home.resolve("away"), home.resolve("knowledge"));
        settle();
        assertThat(watcher.findings()).isEmpty();
    }

    @Test
    void aBadSettingIsNamed() {
        WatchedFolders folders = new WatchedFolders(
                () -> home, rig.deployments(), rig.programs(), rig.operations(), null, Map.of("settle", "5"));
        folders.close();

        assertThat(folders.check())
                .extracting(Finding::message)
                .contains(
                        "org.fovea.folders: settle: expected a duration from 40ms, such as 5s, but got '5'; using 1s");
    }

    private Watcher watcher() {
        return new Watcher(
                new Target(home, rig.deployments(), rig.programs(), null), rig.operations(), Duration.ofSeconds(1));
    }

    private void restart() {
        watcher = watcher();
        settle();
    }

    private void settle() {
        pass(8);
    }

    private void pass(int seconds) {
        for (int second = 0; second < seconds; second++) {
            now = now.plusSeconds(1);
            watcher.scan(now);
        }
    }

    private void write(String name, String text) throws IOException {
        Files.setLastModifiedTime(
                Files.writeString(home.resolve(name), text), java.nio.file.attribute.FileTime.from(now));
    }

    private String deployed() {
        return new String(rig.deployments().template("thaw.sptl").orElseThrow().content(), UTF_8);
    }

    private List<String> journal() {
        return rig.operations().actions(0, 1000).stream()
                .map(Operations.Action::kind)
                .toList();
    }
}
