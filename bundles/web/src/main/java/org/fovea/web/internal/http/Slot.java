package org.fovea.web.internal.http;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.fovea.api.live.UnavailableException;
import org.jspecify.annotations.Nullable;

/** Holds a service that comes and goes. Any thread. */
public final class Slot<T> {
    private final String name;
    private final Duration patience;
    private volatile @Nullable T service;

    /** The name is what a message calls the service. */
    public Slot(String name, Duration patience) {
        this.name = name;
        this.patience = patience;
    }

    public String name() {
        return name;
    }

    public synchronized void set(T arrived) {
        service = arrived;
        notifyAll();
    }

    /** A replacement arrives before the old service leaves, and must stay. */
    public synchronized void unset(T leaving) {
        if (leaving.equals(service)) {
            service = null;
        }
    }

    public boolean isEmpty() {
        return service == null;
    }

    /** Waits a little for the service, and then throws an UnavailableException. */
    public T get() {
        T present = service;
        return present != null ? present : await();
    }

    private synchronized T await() {
        long deadline = System.nanoTime() + patience.toNanos();
        try {
            while (service == null && deadline - System.nanoTime() > 0) {
                TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        T present = service;
        if (present == null) {
            throw new UnavailableException(UnavailableException.Cause.AWAY, "the service " + name + " is not running");
        }
        return present;
    }
}
