package org.fovea.solar.internal;

/** A place, a displacement or a velocity on the ground, in metres or metres per second. */
record Vector(double east, double north) {
    Vector plus(Vector other) {
        return new Vector(east + other.east, north + other.north);
    }

    Vector minus(Vector other) {
        return new Vector(east - other.east, north - other.north);
    }

    Vector times(double factor) {
        return new Vector(east * factor, north * factor);
    }

    double dot(Vector other) {
        return east * other.east + north * other.north;
    }

    double squared() {
        return dot(this);
    }

    double length() {
        return Math.sqrt(squared());
    }

    /** Radians clockwise from north, from -pi to pi. */
    double bearing() {
        return StrictMath.atan2(east, north);
    }

    static Vector toward(double bearing, double length) {
        return new Vector(length * StrictMath.sin(bearing), length * StrictMath.cos(bearing));
    }
}
