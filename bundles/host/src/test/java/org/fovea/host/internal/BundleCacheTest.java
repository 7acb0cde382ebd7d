package org.fovea.host.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BundleCacheTest {
    @TempDir
    Path data;

    private BundleCache cache;
    private Path state;

    @BeforeEach
    void boot() throws IOException {
        cache = new BundleCache(data, "build 1");
        cache.prepare();
        state = Files.createDirectories(data.resolve("cache/bundle1")).resolve("bundle.info");
        Files.writeString(state, "booted");
    }

    @Test
    void aKillDuringTheFirstBootLeavesNothing() throws IOException {
        cache.prepare();

        assertThat(data.resolve("cache")).doesNotExist();
    }

    @Test
    void everyKillGoesBackToTheCopy() throws IOException {
        assertThat(cache.keep()).isTrue();
        for (int kill = 0; kill < 2; kill++) {
            Files.writeString(state, "torn");
            cache.prepare();

            assertThat(state).hasContent("booted");
        }
    }

    @Test
    void aCleanStopVouchesForOneStart() throws IOException {
        cache.keep();
        Files.writeString(state, "changed");
        cache.stoppedCleanly();

        cache.prepare();
        assertThat(state).hasContent("changed");
        cache.prepare();
        assertThat(state).hasContent("booted");
    }

    @Test
    void anotherBuildStartsAfresh() throws IOException {
        cache.keep();
        cache.stoppedCleanly();

        for (int start = 0; start < 2; start++) {
            new BundleCache(data, "build 2").prepare();

            assertThat(state).doesNotExist();
        }
    }
}
