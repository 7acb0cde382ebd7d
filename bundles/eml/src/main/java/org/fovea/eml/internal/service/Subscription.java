package org.fovea.eml.internal.service;

import java.time.ZoneId;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourceFile;
import org.fovea.api.source.SourcePosition;
import org.fovea.eml.internal.document.DocumentReader;
import org.fovea.eml.internal.document.PatternDocument;
import org.fovea.eml.internal.document.VirtualSensor;
import org.fovea.eml.internal.engine.Allowance;
import org.fovea.eml.internal.engine.Interpreter;
import org.fovea.eml.internal.engine.Output;
import org.fovea.eml.internal.event.Event;
import org.fovea.eml.internal.filter.Extensions;
import org.fovea.eml.internal.filter.Problems;
import org.fovea.eml.internal.model.Network;
import org.fovea.eml.internal.value.IsoTime;
import org.fovea.eml.internal.value.Saved;
import org.fovea.eml.internal.xml.XmlReader;
import org.jspecify.annotations.Nullable;

/** A subscription, or a registered virtual sensor, with the state of its patterns. */
final class Subscription {
    /** After an outage, timers catch up on this many firings and pass over the rest. */
    private static final int MAX_MISSED = 10_000;

    /** Lower than for a deployed document, since any viewer may subscribe. */
    private static final int MAX_RESULTS = 10_000;

    /** The characters of the messages that one request may cause, all of which are in memory until it is stored. */
    private static final int MAX_WRITTEN = 32_000_000;

    private final String id;
    private final String owner;
    private final String ownerId;
    private final String xml;
    private final String zone;
    private final @Nullable Quota quota;
    private final Problems problems;
    private final BiConsumer<Subscription, Output> outputs;
    private long termination;
    private boolean paused;
    private boolean overQuota;
    private int ticks;
    private long written;
    private @Nullable Object savedPatterns;
    private @Nullable Running running;
    private @Nullable String fault;

    private record Running(PatternDocument document, Interpreter interpreter) {}

    /** From the message that asks for it, or from what {@link #save} gave. An administrator's has no quota. */
    Subscription(Saved fields, @Nullable Quota quota, Problems problems, BiConsumer<Subscription, Output> outputs) {
        id = fields.text("id");
        owner = fields.text("owner");
        ownerId = fields.text("ownerId");
        xml = fields.text("xml");
        zone = fields.text("zone");
        termination = fields.number("termination");
        paused = fields.flag("paused");
        savedPatterns = fields.fields().get("patterns");
        this.quota = quota;
        this.problems = problems;
        this.outputs = outputs;
    }

    PatternDocument open(Extensions extensions) {
        PatternDocument document =
                DocumentReader.read(XmlReader.read(new SourceFile("request", xml)), extensions, ZoneId.of(zone));
        Allowance allowance = quota == null ? Allowance.unlimited() : quota.allowance();
        running = new Running(
                document,
                new Interpreter(document.network(), savedPatterns, MAX_RESULTS, allowance, problems, this::put));
        savedPatterns = null;
        return document;
    }

    private void put(Output output) {
        if (paused || written > MAX_WRITTEN) {
            return;
        }
        if (quota == null || quota.mayWrite()) {
            outputs.accept(this, output);
        } else if (!overQuota) {
            overQuota = true;
            problems.error(
                    SourcePosition.of("request"),
                    "one request has caused messages of " + Quota.MAX_WRITTEN + " characters for " + owner
                            + "; further ones are dropped");
        }
    }

    void discard() {
        if (running != null) {
            running.interpreter().discard();
        }
    }

    /** The characters of its request. */
    int size() {
        return xml.length();
    }

    /** One whose plug-in or model has gone keeps its state until that is back, and holds up no other. */
    void reopen(Extensions extensions) {
        try {
            open(extensions);
        } catch (InputException e) {
            fault = e.diagnostics().get(0).message();
        }
    }

    String id() {
        return id;
    }

    /** By the account's id, since a later account may have the same name. */
    boolean belongsTo(Saved message) {
        return ownerId.equals(message.text("ownerId"));
    }

    long termination() {
        return termination;
    }

    Problems problems() {
        return problems;
    }

    @Nullable
    VirtualSensor sensor() {
        return running == null ? null : running.document().sensor();
    }

    boolean isSensor(String sensorId) {
        VirtualSensor sensor = sensor();
        return sensor != null && sensor.id().equals(sensorId);
    }

    Set<String> streams() {
        if (running == null || sensor() != null) {
            return Set.of();
        }
        Set<String> names = running.document().network().inputs();
        names.remove(Network.INPUT);
        return names;
    }

    void renew(long time) {
        termination = time;
    }

    /** Its patterns go on, so that they are up to date when it resumes. */
    void pause(boolean pause) {
        paused = pause;
    }

    void start(long time) {
        if (running != null) {
            running.interpreter().start(time);
        }
    }

    long nextDue() {
        return Math.min(
                termination,
                running == null ? Interpreter.NEVER : running.interpreter().nextDue());
    }

    /** Each request has budgets of its own. */
    void renewBudgets() {
        ticks = 0;
        written = 0;
        overQuota = false;
    }

    void countWritten(String message) {
        if (quota != null) {
            quota.countWritten(message);
        }
        written += message.length();
        if (written > MAX_WRITTEN) {
            problems.error(
                    SourcePosition.of("request"),
                    "one request has caused messages of " + MAX_WRITTEN + " characters; its further ones are dropped");
        }
    }

    void advance(long time) {
        while (nextDue() <= time && nextDue() < termination) {
            tick(time);
        }
    }

    /** Fires the next timers on the way to a time. */
    void tick(long goal) {
        Interpreter interpreter = Objects.requireNonNull(running).interpreter();
        if (++ticks > MAX_MISSED) {
            problems.warning(
                    SourcePosition.of("request"),
                    "its timers have missed more than " + MAX_MISSED + " firings, and skip the rest");
            interpreter.skipTo(goal);
            ticks = 0;
        } else {
            interpreter.tick();
        }
    }

    void accept(List<String> inputs, Event event, long time) {
        Running open = running;
        if (open == null
                || time >= termination
                || (open.document().passesMessages() && event.message().continued())) {
            return;
        }
        advance(time);
        VirtualSensor sensor = sensor();
        if (sensor != null && inputs.contains(Network.INPUT)) {
            open.interpreter().accept(name -> sensor.takes(name, event), event, time);
        } else if (sensor == null && open.document().admits(event, time, problems)) {
            open.interpreter().accept(inputs::contains, event, time);
        }
    }

    Map<String, @Nullable Object> describe() {
        VirtualSensor sensor = sensor();
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put("id", id);
        fields.put("owner", owner);
        fields.put("ownerId", ownerId);
        fields.put("sensor", sensor == null ? null : sensor.id());
        fields.put("paused", paused);
        fields.put("terminationTime", termination == Long.MAX_VALUE ? null : IsoTime.format(termination));
        fields.put("waitsFor", fault);
        if (running != null && !running.document().warnings().isEmpty()) {
            fields.put(
                    "warnings",
                    running.document().warnings().stream()
                            .map(Diagnostic::toString)
                            .toList());
        }
        return fields;
    }

    Map<String, @Nullable Object> save() {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put("id", id);
        fields.put("owner", owner);
        fields.put("ownerId", ownerId);
        fields.put("administrator", quota == null);
        fields.put("xml", xml);
        fields.put("zone", zone);
        fields.put("termination", termination);
        fields.put("paused", paused);
        fields.put(
                "patterns",
                running == null ? savedPatterns : running.interpreter().save());
        return fields;
    }
}
