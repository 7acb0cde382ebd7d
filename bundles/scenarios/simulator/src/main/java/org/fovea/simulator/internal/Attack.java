package org.fovea.simulator.internal;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** A flood on one router. Its first branch starts at {@code start}, and all stop at {@code end}. */
record Attack(int victim, long start, long end, List<Branch> branches) {
    /**
     * What comes from one entry point.
     *
     * @param path the routers from there to the victim
     * @param rate the packets that it adds to a reading
     */
    record Branch(List<Integer> path, long start, double rate) {
        /** The interfaces that receive it, from the victim's outwards. */
        List<String> interfaces(Network network) {
            return IntStream.iterate(path.size() - 1, hop -> hop > 0, hop -> hop - 1)
                    .mapToObj(hop -> network.interfaceName(path.get(hop), path.get(hop - 1)))
                    .toList();
        }

        /** The silent router nearest to the victim, beyond which nobody can follow it. */
        Optional<Integer> lostAt(Set<Integer> silent) {
            return path.stream().filter(silent::contains).reduce((further, nearer) -> nearer);
        }
    }
}
