package org.fovea.flink.internal;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.fovea.api.live.UnavailableException;
import org.fovea.api.model.Times;
import org.fovea.api.processing.Waiting;
import org.fovea.api.source.InputException;
import org.fovea.api.source.Interruption;
import org.fovea.api.source.SourcePosition;
import org.fovea.flink.internal.protocol.Frame;
import org.fovea.flink.internal.protocol.JobPlan;
import org.fovea.flink.internal.protocol.Reply;
import org.fovea.flink.internal.protocol.Request;
import org.fovea.flink.internal.protocol.Subject;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Gets exactly one answer for each step and partition from a job that may lose messages, and may go back to a
 * checkpoint at any time. It keeps the steps since the last checkpoint, asks again for what is overdue, and ignores
 * what it has had. So neither the broker nor the sink needs a transaction. One thread.
 */
final class Conversation implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Conversation.class);
    private static final long SECOND = TimeUnit.SECONDS.toNanos(1);
    private static final long LONGEST_PAUSE = 8 * SECOND;
    private static final long BUSY_FOR = 3 * SECOND;
    private static final long DIAGNOSIS_WAIT = 15 * SECOND;
    private static final long CHECKPOINT_BYTES = 64L << 20;
    private static final long MOST_BYTES = 4 * CHECKPOINT_BYTES;
    private static final int MOST_STARTS = 20;

    private final Driver driver;
    private final int partitions;
    private final BlockingQueue<Frame> inbox = new LinkedBlockingQueue<>();
    private final Backlog backlog = new Backlog();
    private final int job;
    private final Map<Integer, byte[]> answers = new TreeMap<>();
    private String template = "";
    private Subject subject = Subject.RAISED;
    private boolean listening;
    private boolean closed;
    private int round;
    private int starts;
    private long uncheckpointed;
    private long heardAt;
    private long rulesRunUntil;

    /** Takes over the caller's hold on the driver. */
    Conversation(Driver driver) {
        this.driver = driver;
        this.partitions = driver.settings().parallelism();
        this.job = driver.enrol(inbox::add);
    }

    void submit(JobPlan plan) {
        template = plan.template();
        driver.send(new Frame(job, Frame.Kind.SUBMIT, plan.toBytes()));
    }

    /** What each partition raised. */
    List<byte[]> take(Request.Step step) {
        byte[] message = step.toBytes();
        backlog.add(message);
        if (listening) {
            send(message);
        }
        List<byte[]> raised = collect(Subject.RAISED);
        uncheckpointed += message.length;
        if (uncheckpointed > CHECKPOINT_BYTES) {
            uncheckpointed = 0;
            driver.send(Frame.of(job, Frame.Kind.CHECKPOINT));
        }
        await(() -> backlog.bytes() <= MOST_BYTES, () -> driver.send(Frame.of(job, Frame.Kind.CHECKPOINT)));
        return raised;
    }

    /** Each partition's state after the last step. */
    List<byte[]> states() {
        return collect(Subject.STATE);
    }

    private List<byte[]> collect(Subject wanted) {
        subject = wanted;
        answers.clear();
        if (wanted == Subject.STATE) {
            ask();
        }
        await(() -> answers.size() == partitions, this::ask);
        List<byte[]> all = List.copyOf(answers.values());
        answers.clear();
        return all;
    }

    private void ask() {
        List<Integer> missing = IntStream.range(0, partitions)
                .filter(partition -> !answers.containsKey(partition))
                .boxed()
                .toList();
        send(new Request.Question(backlog.last(), round, subject, missing).toBytes());
    }

    private void send(byte[] request) {
        driver.send(new Frame(job, Frame.Kind.REQUEST, request));
    }

    private void await(BooleanSupplier done, Runnable remind) {
        long timeout = driver.settings().timeout().toNanos();
        long pause = SECOND;
        long remindedAt = System.nanoTime();
        heardAt = remindedAt;
        rulesRunUntil = remindedAt;
        starts = 0;
        try {
            while (!done.getAsBoolean()) {
                long now = System.nanoTime();
                if (now - heardAt > timeout) {
                    throw silence();
                }
                if (now - heardAt > pause && now - remindedAt > pause) {
                    remind.run();
                    remindedAt = now;
                    pause = Math.min(2 * pause, LONGEST_PAUSE);
                }
                // Only while an operator says that it runs the rules can it be the template that hangs.
                if (rulesRunUntil - now > 0) {
                    Waiting.end();
                } else {
                    Waiting.begin();
                }
                Frame frame = inbox.poll(SECOND / 4, TimeUnit.NANOSECONDS);
                if (frame != null) {
                    receive(frame);
                }
            }
        } catch (InterruptedException e) {
            // A rule that hangs may have taken a thread of the MiniCluster for good.
            driver.retire();
            Thread.currentThread().interrupt();
            throw new Interruption();
        } finally {
            Waiting.end();
        }
    }

    private void receive(Frame frame) {
        if (frame.kind() == Frame.Kind.ENDED) {
            throw lost(frame.text());
        }
        Reply reply = Reply.of(frame.content());
        if (reply instanceof Reply.Answer answer) {
            heardAt = System.nanoTime();
            if (answer.step() == backlog.last() && answer.subject() == subject) {
                answers.putIfAbsent(answer.partition(), answer.content());
            }
        } else if (reply instanceof Reply.Want want) {
            sendAgain(want);
        } else if (reply instanceof Reply.Safe safe) {
            backlog.dropBefore(safe.step());
        } else if (reply instanceof Reply.Busy busy) {
            heardAt = System.nanoTime();
            rulesRunUntil = busy.step() == backlog.last() ? heardAt + BUSY_FOR : rulesRunUntil;
        } else if (reply instanceof Reply.Fault fault) {
            // Whoever asks for a snapshot would take an InputException for a refusal that has changed nothing.
            throw subject == Subject.STATE
                    ? lost(fault.why())
                    : new InputException(SourcePosition.of(template), "fails-on-flink", "on Flink, " + fault.why());
        }
    }

    private void sendAgain(Reply.Want want) {
        boolean started = want.round() == Reply.Want.STARTED;
        if (!started && want.round() != round) {
            // It answers a question from before the steps were last sent.
            return;
        }
        if (!backlog.reachesBackTo(want.step())) {
            throw lost("it has started again without its last checkpoint");
        }
        if (started) {
            heardAt = System.nanoTime();
            if (++starts > MOST_STARTS) {
                throw lost("it has started again " + MOST_STARTS + " times without getting further");
            }
            if (listening) {
                LOG.warn(
                        "the Flink job of {} has started again at step {} of {}",
                        template,
                        want.step(),
                        backlog.last() + 1);
            }
        }
        listening = true;
        round++;
        backlog.from(want.step()).forEach(this::send);
    }

    private UnavailableException silence() throws InterruptedException {
        String silent = "it has not answered for "
                + Times.format(driver.settings().timeout().toMillis()) + " s";
        Waiting.begin();
        driver.send(Frame.of(job, Frame.Kind.DIAGNOSE));
        long deadline = System.nanoTime() + DIAGNOSIS_WAIT;
        for (long left = DIAGNOSIS_WAIT; left > 0; left = deadline - System.nanoTime()) {
            Frame frame = inbox.poll(left, TimeUnit.NANOSECONDS);
            if (frame != null && frame.kind() == Frame.Kind.ENDED) {
                return lost(silent + "; " + frame.text());
            }
        }
        return lost(silent);
    }

    private UnavailableException lost(String why) {
        driver.retire();
        return new UnavailableException(
                UnavailableException.Cause.AWAY,
                "the job of " + template + " on " + driver.settings() + " is given up: " + why);
    }

    @Override
    public void close() {
        if (!closed) {
            closed = true;
            driver.dismiss(job);
            driver.release();
        }
    }
}
