package org.fovea.kernel.internal.plan;

/** The names by which a plan's expressions and the code around them refer to a condition's data. */
public final class Locals {
    private Locals() {}

    public static String time(int condition) {
        return "time" + condition;
    }

    public static String value(int condition) {
        return "value" + condition;
    }

    /** The event itself if there is such an object, or else its payload. */
    public static String detail(int condition) {
        return "detail" + condition;
    }

    /** The event's place in its window. */
    public static String cell(int condition) {
        return "cell" + condition;
    }

    public static String events(int condition) {
        return "events" + condition;
    }

    static String result(int condition, int call) {
        return "result" + condition + "_" + call;
    }
}
