package org.fovea.eml.internal.xml;

import java.util.ArrayDeque;
import java.util.Deque;

/** Writes elements, and keeps users' text as text. Attributes are given as names and values in turn. */
public final class XmlWriter {
    private final StringBuilder out = new StringBuilder();
    private final Deque<String> open = new ArrayDeque<>();

    public XmlWriter open(String name, String... attributes) {
        tag(name, attributes).append('>');
        open.push(name);
        return this;
    }

    public XmlWriter empty(String name, String... attributes) {
        tag(name, attributes).append("/>");
        return this;
    }

    public XmlWriter leaf(String name, String text, String... attributes) {
        return open(name, attributes).markup(escape(text)).close();
    }

    /** Adds what is well-formed XML already. */
    public XmlWriter markup(String xml) {
        out.append(xml);
        return this;
    }

    public XmlWriter close() {
        out.append("</").append(open.pop()).append('>');
        return this;
    }

    public int length() {
        return out.length();
    }

    /** Closes what is still open. */
    public String finish() {
        while (!open.isEmpty()) {
            close();
        }
        return out.toString();
    }

    private StringBuilder tag(String name, String... attributes) {
        out.append('<').append(name);
        for (int i = 0; i < attributes.length; i += 2) {
            out.append(' ').append(attributes[i]).append("=\"");
            out.append(escapeAttribute(attributes[i + 1])).append('"');
        }
        return out;
    }

    static String escapeAttribute(String value) {
        return escape(value).replace("\"", "&quot;").replace("\n", "&#10;").replace("\t", "&#9;");
    }

    /** Characters that XML cannot hold become U+FFFD. */
    public static String escape(String text) {
        StringBuilder escaped = new StringBuilder(text.length());
        text.codePoints().forEach(next -> {
            switch (next) {
                case '&' -> escaped.append("&amp;");
                case '<' -> escaped.append("&lt;");
                case '>' -> escaped.append("&gt;");
                case '\r' -> escaped.append("&#13;");
                default -> escaped.appendCodePoint(isAllowed(next) ? next : 0xFFFD);
            }
        });
        return escaped.toString();
    }

    private static boolean isAllowed(int next) {
        return next == '\n'
                || next == '\t'
                || (next >= ' ' && next < 0xD800)
                || (next >= 0xE000 && next < 0xFFFE)
                || next > 0xFFFF;
    }
}
