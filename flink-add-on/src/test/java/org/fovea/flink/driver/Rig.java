package org.fovea.flink.driver;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.ToIntFunction;
import org.apache.flink.api.common.JobID;
import org.apache.flink.runtime.minicluster.MiniCluster;
import org.fovea.api.processing.IndicationManager;
import org.fovea.flink.internal.Driver;
import org.fovea.flink.internal.FlinkIndicationManager;
import org.fovea.flink.internal.protocol.DriverPlan;
import org.fovea.flink.internal.protocol.Frame;
import org.fovea.indication.internal.LocalIndicationManager;
import org.fovea.topology.internal.InstantTopologyRunner;

/** The manager, the driver's relay and a MiniCluster in one JVM, with a tap on the pipes between them. */
final class Rig implements AutoCloseable {
    private final LocalCluster cluster;
    private final Driver driver;
    private volatile ToIntFunction<Frame> copies = frame -> 1;
    private int taskManagers = 1;

    Rig(Path folder) throws Exception {
        cluster = LocalCluster.start(folder, 1);
        Pipe[] pipes = {Pipe.open(), Pipe.open(), Pipe.open(), Pipe.open()};
        Relay relay = new Relay(out(pipes[2]), plan -> cluster);
        start(() -> tap(pipes[0], pipes[1]));
        start(() -> relay.serve(in(pipes[1])));
        start(() -> tap(pipes[2], pipes[3]));
        // The tests take the checkpoints themselves.
        DriverPlan plan = new DriverPlan(Map.of("checkpoint.interval", "1d"), folder, List.of());
        driver = new Driver(plan, out(pipes[0]), in(pipes[3]), () -> "the pipe was closed");
    }

    IndicationManager manager() {
        return new FlinkIndicationManager(new LocalIndicationManager(new InstantTopologyRunner()), settings -> {
            assertThat(driver.acquire()).isTrue();
            return driver;
        });
    }

    MiniCluster flink() {
        return cluster.flink();
    }

    /** How often each frame is passed on from now, in either direction. */
    void pass(ToIntFunction<Frame> times) {
        copies = times;
    }

    JobID jobOf(String template) throws Exception {
        return flink().listJobs().get().stream()
                .filter(job -> job.getJobName().endsWith(": " + template))
                .findAny()
                .orElseThrow()
                .getJobId();
    }

    void endTaskManager() throws Exception {
        flink().terminateTaskManager(taskManagers - 1).get();
    }

    void addTaskManager() throws Exception {
        flink().startTaskManager();
        taskManagers++;
    }

    static void await(String what, Callable<Boolean> condition) throws Exception {
        long deadline = System.nanoTime() + TimeUnit.MINUTES.toNanos(3);
        while (!condition.call()) {
            assertThat(deadline - System.nanoTime())
                    .as("time left until " + what)
                    .isPositive();
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(20));
        }
    }

    private void tap(Pipe from, Pipe to) {
        try (DataInputStream in = new DataInputStream(in(from));
                DataOutputStream out = new DataOutputStream(out(to))) {
            while (true) {
                Frame frame = Frame.read(in);
                for (int left = copies.applyAsInt(frame); left > 0; left--) {
                    frame.write(out);
                }
            }
        } catch (IOException ended) {
            return;
        }
    }

    private static InputStream in(Pipe pipe) {
        return Channels.newInputStream(pipe.source());
    }

    /** A channel would close when Flink interrupts the task that writes to it, which a process's pipe does not. */
    private static OutputStream out(Pipe pipe) {
        ExecutorService writer = Executors.newSingleThreadExecutor(Rig::daemon);
        return new OutputStream() {
            @Override
            public void write(int single) {
                write(new byte[] {(byte) single}, 0, 1);
            }

            @Override
            public void write(byte[] bytes, int from, int length) {
                ByteBuffer copy = ByteBuffer.wrap(Arrays.copyOfRange(bytes, from, from + length));
                writer.submit(() -> pipe.sink().write(copy));
            }
        };
    }

    private static void start(Runnable work) {
        daemon(work).start();
    }

    private static Thread daemon(Runnable work) {
        Thread thread = new Thread(work);
        thread.setDaemon(true);
        return thread;
    }

    @Override
    public void close() throws Exception {
        driver.stop();
        flink().close();
    }
}
