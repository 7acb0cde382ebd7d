package org.fovea.jms.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fovea.broker.internal.Eventually.eventually;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.fovea.api.live.Intake;

/** An intake that shows what it was given, and fails when a test wants it to. */
final class Ledger implements Intake {
    final List<Submission> offered = new CopyOnWriteArrayList<>();
    final List<Submission> taken = new CopyOnWriteArrayList<>();
    volatile Consumer<Submission> obstacle = submission -> {};
    volatile Boolean backlog;
    private final Set<List<Object>> keys = ConcurrentHashMap.newKeySet();

    @Override
    public List<Receipt> submit(List<Submission> submissions) {
        offered.addAll(submissions);
        submissions.forEach(obstacle);
        return submissions.stream().map(this::take).toList();
    }

    /** Once for each key, as any intake, since a broker that stops may lose an acknowledgement and deliver again. */
    private Receipt take(Submission submission) {
        boolean repeated = submission.key() != null && !keys.add(List.of(submission.source(), submission.key()));
        if (!repeated) {
            taken.add(submission);
        }
        return new Receipt(1, 0, repeated, List.of());
    }

    /** Waits for so many, and gives each as its source, then its format and text or its fault. */
    List<String> await(int count) {
        eventually(() -> assertThat(taken.size()).isGreaterThanOrEqualTo(count));
        return taken.stream()
                .map(each ->
                        each.source() + " " + (each.fault() != null ? each.fault() : each.format() + " " + text(each)))
                .toList();
    }

    static String text(Submission submission) {
        return new String(submission.body().content(), StandardCharsets.UTF_8);
    }

    @Override
    public void reportBacklog(String connector, boolean waiting) {
        backlog = waiting;
    }

    @Override
    public long advanceTo(long time) {
        throw new AssertionError("the connector moves no watermark");
    }

    @Override
    public void endSource(Source source) {
        throw new AssertionError("the connector ends no source");
    }

    @Override
    public List<SetAside> setAside(long after, int limit) {
        throw new AssertionError("the connector reads nothing back");
    }
}
