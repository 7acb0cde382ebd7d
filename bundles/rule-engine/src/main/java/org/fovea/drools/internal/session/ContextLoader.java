package org.fovea.drools.internal.session;

import java.util.function.Supplier;
import org.mvel2.optimizers.OptimizerFactory;

/** Sets the thread's context class loader for a piece of work. Drools and MVEL find classes through it. */
public final class ContextLoader {
    private ContextLoader() {}

    public static <T> T with(ClassLoader loader, Supplier<T> work) {
        Thread thread = Thread.currentThread();
        ClassLoader before = thread.getContextClassLoader();
        thread.setContextClassLoader(loader);
        try {
            return work.get();
        } finally {
            // MVEL leaves one of its classes on the thread, which may outlive this bundle.
            OptimizerFactory.clearThreadAccessorOptimizer();
            thread.setContextClassLoader(before);
        }
    }
}
