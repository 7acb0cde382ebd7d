package org.fovea.cli.internal.run;

/** Keeps the credentials of URLs out of messages that quote a command line. */
public final class Secrets {
    private Secrets() {}

    public static String hide(String message) {
        return message.replaceAll("://\\S*@", "://***@").replaceAll("([?&](?:password|token)=)[^&\\s']*", "$1***");
    }
}
