package org.fovea.telco.internal.dos;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.fovea.api.template.ProcessingContext;

/**
 * The small packets that it takes to pull an interface's mean packet size down as far as it is. Swings of the usual
 * traffic do not change that number, and it needs no quiet time just before the flood.
 */
final class SmallPacketGauge extends Gauge {
    private static final String SIZE = "packageSizeAvgIn";

    /** The course starts this many readings before the indication, and so before the flood. */
    private static final int LEAD = 4;

    private static final int LONGEST_COURSE = 64;
    private static final int READINGS_IN_AMOUNT = 3;

    /** Floods only shrink the size, so the readings without one are those near its top, stray ones aside. */
    private static final double TOP_QUANTILE = 0.95;

    private static final double NEAR_TOP = 0.8;
    private static final int CALM_READINGS = 60;

    /** Packets are small if they have at most this share of the usual size. */
    private static final double SMALL = 0.5;

    /** Bytes: an Ethernet frame without its checksum. */
    private static final double SMALLEST_PACKET = 60;

    /** Standard deviations by which the usual traffic may be higher in a reading. */
    private static final double DOUBT = 2;

    private final int readings;
    private final double floodSize;

    /** The streams of an interface, at the times of its packet counts, and which of its readings show no flood. */
    private record Port(Series packets, Series sizes, List<Integer> calm) {
        static Port of(Series packets, Series sizes) {
            Series aligned = packets.map(index -> sizes.before(packets.time(index) + 1));
            double[] sorted =
                    Arrays.stream(aligned.values(0, aligned.size())).sorted().toArray();
            double top = sorted[(int) (TOP_QUANTILE * (sorted.length - 1))];
            List<Integer> calm = IntStream.range(0, aligned.size())
                    .filter(index -> aligned.value(index) >= Math.min(top, NEAR_TOP * top))
                    .boxed()
                    .toList();
            return new Port(packets, aligned, calm.subList(Math.max(0, calm.size() - CALM_READINGS), calm.size()));
        }

        double[] whileCalm(Series series) {
            return calm.stream().mapToDouble(series::value).toArray();
        }

        double usual(Series series) {
            return Usual.median(whileCalm(series));
        }
    }

    SmallPacketGauge(ProcessingContext context) {
        super(context);
        readings = (int) Math.min(LONGEST_COURSE, LEAD + 1 + Math.max(0, now - onset - 1) / interval);
        floodSize = port(indicated).map(this::sizeOfAddedPackets).orElse(0.0);
    }

    @Override
    List<String> measurements() {
        return List.of(TRAFFIC, SIZE);
    }

    @Override
    Optional<Rise> riseAt(String point) {
        return port(point).map(port -> {
            double size = port.usual(port.sizes());
            double shortfall = Math.max(size - floodSize, SMALL * size);
            Series flood = port.packets()
                    .map(index -> shortfall > 0
                            ? port.packets().value(index) * (size - port.sizes().value(index)) / shortfall
                            : 0);
            double noise =
                    Math.max(Usual.noiseOf(port.whileCalm(flood)), Usual.LEAST_NOISE * port.usual(port.packets()));
            return Rise.of(course(flood, readings), Math.min(READINGS_IN_AMOUNT, readings - LEAD + 1), noise);
        });
    }

    @Override
    double earlier(Rise rise) {
        return rise.atFirst(LEAD - 1);
    }

    private Optional<Port> port(String point) {
        return series(point, TRAFFIC).flatMap(packets -> series(point, SIZE).map(sizes -> Port.of(packets, sizes)));
    }

    /** As the largest reading of the course shows it, where that is beyond doubt. */
    private double sizeOfAddedPackets(Port port) {
        Series packets = port.packets();
        int largest = IntStream.range(Math.max(0, packets.size() - readings), packets.size())
                .boxed()
                .max(Comparator.comparingDouble(packets::value))
                .orElseThrow();
        Usual usual = Usual.of(port.whileCalm(packets));
        double usualSize = port.usual(port.sizes());
        double added = packets.value(largest) - usual.level();
        double leastBytes = packets.value(largest) * port.sizes().value(largest)
                - (usual.level() + DOUBT * usual.noise()) * usualSize;
        return Math.min(SMALL * usualSize, Math.max(SMALLEST_PACKET, added > 0 ? leastBytes / added : 0));
    }
}
