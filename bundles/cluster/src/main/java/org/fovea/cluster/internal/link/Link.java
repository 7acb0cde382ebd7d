package org.fovea.cluster.internal.link;

import jakarta.jms.Connection;
import jakarta.jms.ConnectionFactory;
import jakarta.jms.InvalidClientIDException;
import jakarta.jms.JMSException;
import jakarta.jms.JMSSecurityException;
import java.io.EOFException;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import javax.net.ssl.SSLException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Keeps a connection to the broker. The node's name is its client id, so the broker admits one node of a name. */
public final class Link implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Link.class);
    private static final Duration PAUSE = Duration.ofMillis(250);

    private final Access access;
    private final String name;
    private final Calls calls;
    private final ConnectionFactory factory;
    private final Semaphore trouble = new Semaphore(0);
    private final Thread keeper;
    private volatile boolean closed;
    private volatile String lastFault = "connecting";
    private volatile @Nullable Connection connection;

    /** Throws an IllegalArgumentException if a setting is at fault. */
    public Link(Access access, String name, Calls calls) {
        this.access = access;
        this.name = name;
        this.calls = calls;
        this.factory = access.factory();
        this.keeper = Threads.start("link", this::keep);
    }

    String name() {
        return name;
    }

    /** Null if there is none in time. */
    public synchronized @Nullable Connection await(Duration patience) {
        long deadline = System.nanoTime() + patience.toNanos();
        try {
            while (connection == null && !closed && deadline - System.nanoTime() > 0) {
                TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return connection;
    }

    /** Null while it is connected. */
    public @Nullable String trouble() {
        return connection == null ? "waiting for the broker at " + access + ": " + lastFault : null;
    }

    private void keep() {
        while (!closed) {
            try (Connection opened = factory.createConnection()) {
                use(opened);
            } catch (JMSException | RuntimeException e) {
                String fault = describe(e);
                if (!fault.equals(lastFault)) {
                    LOG.warn("Waiting for the broker at {}: {}", access, fault);
                }
                lastFault = fault;
            }
            LockSupport.parkNanos(closed ? 0 : PAUSE.toNanos());
        }
    }

    private void use(Connection opened) throws JMSException {
        CompletableFuture<JMSException> broken = new CompletableFuture<>();
        opened.setExceptionListener(failure -> {
            broken.complete(failure);
            trouble.release();
        });
        opened.setClientID(name);
        try (Exchange exchange = calls.attach(opened)) {
            opened.start();
            publish(opened);
            LOG.info("{} is connected to {}", name, access);
            while (!closed && !broken.isDone()) {
                trouble.acquireUninterruptibly();
            }
            if (broken.isDone()) {
                throw broken.join();
            }
            exchange.leave();
        } finally {
            publish(null);
        }
    }

    private synchronized void publish(@Nullable Connection opened) {
        connection = opened;
        notifyAll();
    }

    private String describe(Exception failure) {
        if (failure instanceof InvalidClientIDException) {
            return "another node named " + name + " is connected";
        }
        if (failure instanceof JMSSecurityException) {
            return "it does not accept this user and password";
        }
        Throwable root = failure;
        while (root.getCause() != null && !(root instanceof SSLException)) {
            root = root.getCause();
        }
        return root instanceof EOFException
                ? "it has closed the connection"
                : Objects.requireNonNullElse(root.getMessage(), root.toString());
    }

    @Override
    public void close() {
        closed = true;
        trouble.release();
        LockSupport.unpark(keeper);
        Threads.join(keeper);
    }
}
