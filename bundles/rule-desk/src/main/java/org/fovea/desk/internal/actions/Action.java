package org.fovea.desk.internal.actions;

import java.util.Map;
import java.util.Objects;
import org.fovea.desk.internal.data.Fields;
import org.fovea.desk.internal.data.Json;

/**
 * A line of responses.jsonl.
 *
 * @param number that of its entry in the store
 */
public record Action(long number, String json, Fields line) {
    /** As a recipient, the rule's owner. */
    public static final String OWNER = "me";

    private static final int LONGEST_SUBJECT = 200;

    public static Action of(long number, String json) {
        return new Action(number, json, Json.read(json));
    }

    /** For a header or a log, where a line break would start something new. */
    public static String oneLine(String text) {
        return text.replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]+", " ").strip();
    }

    /** The same on each try, and never used again on this server. */
    public String id() {
        return "responses/" + number;
    }

    public String application() {
        return line.text("program");
    }

    public String rule() {
        return field("rule");
    }

    public String ruleName() {
        return field("name");
    }

    /** Empty for an infrastructural rule. */
    public String space() {
        return field("space");
    }

    public String owner() {
        return field("owner");
    }

    /** In Unix seconds. */
    public Object time() {
        return line.value("time").orElseThrow();
    }

    /** The kind of channel that it is for; empty if it is only an event. */
    public String adapter() {
        return field("adapter");
    }

    public String channel() {
        return field("channel");
    }

    /** Empty if it names no one. */
    public String to() {
        return value("to").strip();
    }

    /** Whether its recipients include this account. A later account of its owner's name is not its owner. */
    public boolean isFor(String name, String id) {
        boolean toOwner = to().equals(owner()) && line.has("ownerId");
        return to().isEmpty() || (toOwner ? id.equals(field("ownerId")) : name.equals(to()));
    }

    /** One short line. */
    public String subject() {
        String subject = oneLine(value("subject").isBlank() ? ruleName() : value("subject"));
        return subject.codePointCount(0, subject.length()) <= LONGEST_SUBJECT
                ? subject
                : subject.substring(0, subject.offsetByCodePoints(0, LONGEST_SUBJECT - 3)) + "...";
    }

    public String text() {
        return value("text").isBlank() ? field("sentence") : value("text");
    }

    /** As the API shows it. */
    public Map<String, Object> firing() {
        return Json.object(
                "time", time(),
                "action", line.value("action").orElse(field("type")),
                "channel", adapter().isEmpty() ? null : channel(),
                "attributes", line.object("values").members());
    }

    private String field(String name) {
        return Objects.toString(line.members().get(name), "");
    }

    private String value(String name) {
        return Objects.toString(line.object("values").members().get(name), "");
    }
}
