package org.fovea.host.internal;

import java.io.IOException;
import java.io.OutputStream;

/** Ties a server to the program that started it. That program's pipe closes even if it is killed. */
final class Attachment {
    static final String VARIABLE = "FOVEA_SERVE_ATTACHED";

    private Attachment() {}

    static void endWithStandardInputIfAsked() {
        if (!Boolean.parseBoolean(System.getenv(VARIABLE))) {
            return;
        }
        Thread watcher = new Thread(Attachment::watch, "fovea-attachment");
        watcher.setDaemon(true);
        watcher.start();
    }

    private static void watch() {
        try {
            System.in.transferTo(OutputStream.nullOutputStream());
        } catch (IOException e) {
            System.err.println("fovea: standard input failed: " + e.getMessage());
        }
        System.exit(0);
    }
}
