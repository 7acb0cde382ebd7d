package org.fovea.flink.internal;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.fovea.api.live.UnavailableException;
import org.fovea.api.model.Times;
import org.fovea.api.processing.Waiting;
import org.fovea.api.source.Interruption;
import org.fovea.flink.internal.protocol.DriverPlan;
import org.fovea.flink.internal.protocol.FlinkSettings;
import org.fovea.flink.internal.protocol.Frame;
import org.jspecify.annotations.Nullable;

/**
 * The pipes to a driver, which the jobs of one configuration share. The driver ends when its input does, and the
 * system closes that when this process ends, however it ends. Any thread.
 */
public final class Driver {
    /** Long enough to bridge a redeployment, or the gap between two tests. */
    private static final Duration IDLE = Duration.ofSeconds(30);

    private static final Frame LAST = Frame.of(Frame.DRIVER, Frame.Kind.CANCEL);

    private final FlinkSettings settings;
    private final BlockingQueue<Frame> outbox = new LinkedBlockingQueue<>();
    private final Map<Integer, Consumer<Frame>> jobs = new ConcurrentHashMap<>();
    private final CountDownLatch started = new CountDownLatch(1);
    private @Nullable String end;
    private boolean retired;
    private int holds = 1;
    private int lastJob = Frame.DRIVER;

    /**
     * The caller has the first hold on it.
     *
     * @param epitaph says why the driver's output has ended
     */
    public Driver(DriverPlan plan, OutputStream to, InputStream from, Supplier<String> epitaph) {
        this.settings = plan.parsed();
        outbox.add(new Frame(Frame.DRIVER, Frame.Kind.PLAN, plan.toBytes()));
        Threads.start("fovea-flink-writer", () -> write(to));
        Threads.start("fovea-flink-reader", () -> read(from, epitaph));
    }

    FlinkSettings settings() {
        return settings;
    }

    /** Takes a further hold on it. False if it takes no more jobs. */
    public synchronized boolean acquire() {
        holds += retired ? 0 : 1;
        return !retired;
    }

    synchronized void release() {
        holds--;
        if (retired) {
            retire();
        }
    }

    /** It takes no more jobs, and ends after those that it has. */
    synchronized void retire() {
        retired = true;
        if (holds == 0) {
            stop();
        }
    }

    /** It cancels its jobs and ends. */
    public synchronized void stop() {
        retired = true;
        outbox.add(LAST);
    }

    /** Throws an UnavailableException unless its cluster is there. */
    void awaitReady() {
        Waiting.begin();
        try {
            if (!started.await(settings.timeout().toMillis(), TimeUnit.MILLISECONDS)) {
                ended("it was not ready within "
                        + Times.format(settings.timeout().toMillis()) + " s");
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new Interruption();
        } finally {
            Waiting.end();
        }
        synchronized (this) {
            if (end != null) {
                throw new UnavailableException(UnavailableException.Cause.AWAY, "cannot use " + settings + ": " + end);
            }
        }
    }

    /** Gives a new job's number. The receiver must not wait. */
    synchronized int enrol(Consumer<Frame> receiver) {
        jobs.put(++lastJob, receiver);
        if (end != null) {
            receiver.accept(Frame.ended(lastJob, end));
        }
        return lastJob;
    }

    void dismiss(int job) {
        jobs.remove(job);
        send(Frame.of(job, Frame.Kind.CANCEL));
    }

    /** Never waits. */
    void send(Frame frame) {
        outbox.add(frame);
    }

    private void write(OutputStream to) {
        try (DataOutputStream out = new DataOutputStream(new BufferedOutputStream(to))) {
            while (true) {
                Frame frame = outbox.poll(IDLE.toMillis(), TimeUnit.MILLISECONDS);
                if (frame == null) {
                    retireIfUnused();
                } else if (frame.equals(LAST)) {
                    return;
                } else {
                    frame.write(out);
                }
            }
        } catch (IOException | InterruptedException e) {
            // The reader finds the driver gone, and learns why.
            retire();
        }
    }

    private synchronized void retireIfUnused() {
        if (holds == 0) {
            retire();
        }
    }

    private void read(InputStream from, Supplier<String> epitaph) {
        try (DataInputStream in = new DataInputStream(new BufferedInputStream(from))) {
            while (true) {
                Frame frame = Frame.read(in);
                if (frame.job() != Frame.DRIVER) {
                    jobs.getOrDefault(frame.job(), late -> {}).accept(frame);
                } else if (frame.kind() == Frame.Kind.READY) {
                    started.countDown();
                } else {
                    ended(frame.text());
                }
            }
        } catch (IOException e) {
            stop();
            ended(epitaph.get());
        }
    }

    private synchronized void ended(String why) {
        if (end == null) {
            end = why;
            stop();
            started.countDown();
            jobs.forEach((job, receiver) -> receiver.accept(Frame.ended(job, why)));
        }
    }
}
