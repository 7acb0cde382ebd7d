package org.fovea.api.knowledge;

/** A place on the earth, in degrees. */
public record Position(double lat, double lon) {
    /** Along a meridian of a sphere with the earth's mean radius. */
    public static final double METRES_PER_DEGREE = 6_371_008.8 * Math.PI / 180;

    /** The great-circle distance, the same to the last bit on every machine. */
    public double metresTo(Position other) {
        double north = StrictMath.sin(Math.toRadians(other.lat - lat) / 2);
        double east = StrictMath.sin(Math.toRadians(other.lon - lon) / 2);
        double narrowing = StrictMath.cos(Math.toRadians(lat)) * StrictMath.cos(Math.toRadians(other.lat));
        double halfChord = Math.min(1, Math.sqrt(north * north + narrowing * east * east));
        return Math.toDegrees(2 * StrictMath.asin(halfChord)) * METRES_PER_DEGREE;
    }
}
