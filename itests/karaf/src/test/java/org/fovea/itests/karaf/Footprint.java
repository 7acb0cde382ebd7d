package org.fovea.itests.karaf;

import java.lang.management.ManagementFactory;

/** What this JVM holds after collecting its garbage. */
record Footprint(long heapKilobytes, int classes, int threads) {
    static Footprint take() {
        // A class loader may need one collection to be finalised and another to go.
        for (int i = 0; i < 3; i++) {
            ManagementFactory.getMemoryMXBean().gc();
        }
        return new Footprint(
                ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() >> 10,
                ManagementFactory.getClassLoadingMXBean().getLoadedClassCount(),
                ManagementFactory.getThreadMXBean().getThreadCount());
    }
}
