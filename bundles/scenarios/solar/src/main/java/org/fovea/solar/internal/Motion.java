package org.fovea.solar.internal;

import java.util.List;
import org.fovea.api.functions.ValueCodec;

/**
 * How a shadow moves.
 *
 * @param speed in metres per second
 * @param heading the compass bearing that it moves toward, in degrees
 */
public record Motion(double speed, double heading) {
    static Motion of(Vector velocity) {
        return new Motion(Numbers.rounded(velocity.length()), Math.floorMod(tenths(velocity.bearing()), 3600) / 10.0);
    }

    Vector velocity() {
        return Vector.toward(Math.toRadians(heading), speed);
    }

    private static long tenths(double radians) {
        return Math.round(Math.toDegrees(radians) * 10);
    }

    /** Lets a situation remember its motion. */
    static final class Codec implements ValueCodec<Motion> {
        @Override
        public Class<Motion> type() {
            return Motion.class;
        }

        @Override
        public Object encode(Motion motion) {
            return List.of(motion.speed, motion.heading);
        }

        @Override
        public Motion decode(Object data) {
            List<?> parts = (List<?>) data;
            return new Motion(((Number) parts.get(0)).doubleValue(), ((Number) parts.get(1)).doubleValue());
        }
    }
}
