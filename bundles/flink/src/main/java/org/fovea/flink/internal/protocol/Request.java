package org.fovea.flink.internal.protocol;

import java.util.List;
import org.fovea.wire.Decoder;
import org.fovea.wire.Wire;

/** From Fovea to the job's source. Any may be lost or come twice. */
public sealed interface Request {
    /** Steps are numbered from 0. */
    long step();

    byte[] toBytes();

    /** Has every partition go on to a watermark, by one {@link Order} each. */
    record Step(long step, long watermark, List<byte[]> orders) implements Request {
        @Override
        public byte[] toBytes() {
            return Wire.message(out -> {
                out.flag(true);
                out.number(step);
                out.number(watermark);
                out.list(orders, out::bytes);
            });
        }
    }

    /**
     * Asks some partitions about the last step, and changes nothing.
     *
     * @param round how often Fovea has sent steps again
     */
    record Question(long step, int round, Subject subject, List<Integer> partitions) implements Request {
        @Override
        public byte[] toBytes() {
            return Wire.message(out -> {
                out.flag(false);
                out.number(step);
                out.number(round);
                out.text(subject.name());
                out.list(partitions, partition -> out.number(partition));
            });
        }
    }

    static Request of(byte[] bytes) {
        Decoder in = Wire.open(bytes);
        return in.flag()
                ? new Step(in.number(), in.number(), in.list(in::bytes))
                : new Question(in.number(), in.count(), Subject.valueOf(in.text()), in.list(in::count));
    }
}
