package org.fovea.flink.link;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Within one JVM, as in a MiniCluster: a message is a call. */
public record DirectRoute(String name) implements Route {
    private static final Map<Address, Consumer<byte[]>> RECEIVERS = new ConcurrentHashMap<>();

    private record Address(String name, End end) {}

    @Override
    public Link open(End end, @Nullable Consumer<byte[]> receiver) {
        Address own = new Address(name, end);
        Address other = new Address(name, end.other());
        if (receiver != null) {
            RECEIVERS.put(own, receiver);
        }
        return new Link() {
            @Override
            public void send(byte[] message) {
                RECEIVERS.getOrDefault(other, lost -> {}).accept(message);
            }

            @Override
            public void close() {
                if (receiver != null) {
                    RECEIVERS.remove(own, receiver);
                }
            }
        };
    }
}
