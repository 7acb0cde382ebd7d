package org.fovea.host.internal;

/** A command cannot go on. The message is written for the user. */
final class Refusal extends RuntimeException {
    static final int FAILED = 1;
    static final int BAD_INPUT = 2;

    private static final long serialVersionUID = 1;

    private final int status;

    Refusal(int status, String message) {
        super(message);
        this.status = status;
    }

    /** A process of its own is what these commands need, and a framework cannot give them one. */
    static void unlessOnTheClassPath(String command) {
        if (!ClassLoader.getSystemClassLoader().equals(Refusal.class.getClassLoader())) {
            throw new Refusal(BAD_INPUT, command + " runs only as 'bin/fovea " + command + "'");
        }
    }

    int status() {
        return status;
    }
}
