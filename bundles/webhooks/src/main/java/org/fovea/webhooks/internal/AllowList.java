package org.fovea.webhooks.internal;

import java.net.URI;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The hosts that users' addresses may name. Names are compared as written, and never looked up. */
record AllowList(List<Entry> entries) {
    static final AllowList EMPTY = new AllowList(List.of());

    private static final Pattern ENTRY =
            Pattern.compile("(\\*\\.)?([a-z0-9](?:[a-z0-9.-]*[a-z0-9])?|\\[[0-9a-f:.]+])(?::(\\d{1,5}|\\*))?");

    /** The port is a number, {@code *} for any, or empty for the scheme's own. */
    record Entry(boolean below, String host, String port) {
        boolean admits(URI url) {
            String named = url.getHost().toLowerCase(Locale.ROOT);
            int usual = url.getScheme().equalsIgnoreCase("https") ? 443 : 80;
            int asked = url.getPort() < 0 ? usual : url.getPort();
            return (below ? named.endsWith("." + host) : named.equals(host))
                    && (port.equals("*") || asked == (port.isEmpty() ? usual : Integer.parseInt(port)));
        }
    }

    static AllowList parse(String text) {
        return new AllowList(Stream.of(text.split("[,\\s]+", 0))
                .filter(word -> !word.isEmpty())
                .map(AllowList::entry)
                .toList());
    }

    boolean admits(URI url) {
        return entries.stream().anyMatch(entry -> entry.admits(url));
    }

    private static Entry entry(String word) {
        Matcher parts = ENTRY.matcher(word.toLowerCase(Locale.ROOT));
        if (!parts.matches()) {
            throw new IllegalArgumentException(
                    "hosts must list entries such as example.org, example.org:8080 or *.example.org, without a scheme or path");
        }
        return new Entry(parts.group(1) != null, parts.group(2), parts.group(3) == null ? "" : parts.group(3));
    }
}
