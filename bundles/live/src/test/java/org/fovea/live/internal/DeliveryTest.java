package org.fovea.live.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import org.fovea.api.live.OutputSink;
import org.fovea.api.live.OutputStore;
import org.fovea.api.results.Log;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DeliveryTest {
    @TempDir
    Path home;

    private static final class Inbox implements OutputSink {
        private final String name;
        private final List<String> ids = new CopyOnWriteArrayList<>();
        private volatile boolean down;

        Inbox(String name) {
            this.name = name;
        }

        @Override
        public String name() {
            return name;
        }

        @Override
        public Set<Log> logs() {
            return Set.of(Log.RESULTS, Log.INDICATIONS);
        }

        @Override
        public void deliver(List<OutputStore.Entry> entries) throws IOException {
            if (down) {
                throw new IOException("refused");
            }
            entries.forEach(entry -> ids.add(entry.id()));
        }
    }

    @Test
    void aFailingReceiverLosesNothingAndStallsNoOther() {
        Inbox quick = new Inbox("quick");
        Inbox failing = new Inbox("failing");
        failing.down = true;
        try (Rig rig = Rig.start(home)) {
            rig.deliverTo(quick);
            rig.deliverTo(failing);
            River.deploy(rig);
            River.feed(rig, "0 n1 101, 1 n1 0", 20);
            Rig.await(() -> quick.ids.size() == 2 && !River.health(rig).isEmpty());
            assertThat(River.health(rig))
                    .containsExactly("DEGRADED failing cannot be reached, and will get its output later: refused");
        }
        failing.down = false;
        try (Rig rig = Rig.start(home)) {
            rig.deliverTo(quick);
            rig.deliverTo(failing);
            River.feed(rig, "20 n1 101", 21);
            Rig.await(() -> quick.ids.size() >= 3 && failing.ids.size() >= 3);
            assertThat(failing.ids)
                    .containsExactly("indications/2", "River/1/1", "indications/6")
                    .isEqualTo(quick.ids);
        }
    }

    @Test
    void outputIsFoundByItsFacets() {
        try (Rig rig = Rig.start(home)) {
            River.deploy(rig);
            River.feed(rig, "0 n1 101, 1 n1 0, 2 n2 101, 3 n2 0, 4 n3 101", 20);
            rig.operations().close("River", 3, "", "ada");
            Function<OutputStore.Filter, List<String>> ids = filter -> rig.output().read(0, filter, 2).stream()
                    .map(OutputStore.Entry::id)
                    .toList();
            Set<Log> results = Set.of(Log.RESULTS);
            assertThat(ids.apply(OutputStore.Filter.of(results))).containsExactly("River/1/1", "River/2/1");
            assertThat(ids.apply(new OutputStore.Filter(results, "River", 2, null, null, null)))
                    .containsExactly("River/2/1");
            assertThat(ids.apply(new OutputStore.Filter(results, null, null, "closed", null, null)))
                    .containsExactly("River/3/1");
            assertThat(ids.apply(new OutputStore.Filter(results, null, null, null, 12_000L, 14_000L)))
                    .containsExactly("River/2/1");
            assertThat(ids.apply(new OutputStore.Filter(results, "Other", null, null, null, null)))
                    .isEmpty();
        }
    }
}
