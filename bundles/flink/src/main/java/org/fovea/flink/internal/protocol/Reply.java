package org.fovea.flink.internal.protocol;

import org.fovea.wire.Decoder;
import org.fovea.wire.Encoder;
import org.fovea.wire.Wire;

/** From the job to Fovea. Any may be lost or come twice. */
public sealed interface Reply {
    void write(Encoder out);

    default byte[] toBytes() {
        return Wire.message(this::write);
    }

    static Reply of(byte[] bytes) {
        Decoder in = Wire.open(bytes);
        String kind = in.text();
        return switch (kind) {
            case "answer" -> new Answer(in.number(), in.count(), Subject.valueOf(in.text()), in.bytes());
            case "want" -> new Want(in.number(), in.count());
            case "safe" -> new Safe(in.number());
            case "busy" -> new Busy(in.number());
            case "fault" -> new Fault(in.text());
            default -> throw new IllegalArgumentException("there is no reply of the kind " + kind);
        };
    }

    /** What one partition tells about a step, as a message of the wire format. */
    @SuppressWarnings("ArrayRecordComponent") // Passed on, and never compared.
    record Answer(long step, int partition, Subject subject, byte[] content) implements Reply {
        @Override
        public void write(Encoder out) {
            out.text("answer");
            out.number(step);
            out.number(partition);
            out.text(subject.name());
            out.bytes(content);
        }
    }

    /**
     * The source needs the steps from this one on.
     *
     * @param round that of the question which showed the gap, or {@link #STARTED}
     */
    record Want(long step, int round) implements Reply {
        /** The source has just started, afresh or from a checkpoint. */
        public static final int STARTED = -1;

        @Override
        public void write(Encoder out) {
            out.text("want");
            out.number(step);
            out.number(round);
        }
    }

    /** A completed checkpoint holds all steps before this one. */
    record Safe(long step) implements Reply {
        @Override
        public void write(Encoder out) {
            out.text("safe");
            out.number(step);
        }
    }

    /** An operator has been running the rules on this step for a while, or is at its {@link #OWN_WORK}. */
    record Busy(long step) implements Reply {
        public static final long OWN_WORK = -1;

        @Override
        public void write(Encoder out) {
            out.text("busy");
            out.number(step);
        }
    }

    /** An operator has failed in a way that starting it again would not mend. */
    record Fault(String why) implements Reply {
        @Override
        public void write(Encoder out) {
            out.text("fault");
            out.text(why);
        }
    }
}
