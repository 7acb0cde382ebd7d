package org.fovea.drools.internal.session;

import java.util.function.Supplier;

/** Sets the thread's context class loader until closed. Drools and MVEL find classes through it. */
public final class ContextLoader {
    private ContextLoader() {}

    public static <T> T with(ClassLoader loader, Supplier<T> work) {
        Thread thread = Thread.currentThread();
        ClassLoader before = thread.getContextClassLoader();
        thread.setContextClassLoader(loader);
        try {
            return work.get();
        } finally {
            thread.setContextClassLoader(before);
        }
    }
}
