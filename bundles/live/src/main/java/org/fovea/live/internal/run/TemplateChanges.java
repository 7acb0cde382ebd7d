package org.fovea.live.internal.run;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.fovea.api.live.Deployments;
import org.fovea.api.model.AreaRegistration;
import org.fovea.api.processing.ProcessingState;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.Document;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.fovea.api.template.ScenarioTemplate;
import org.fovea.live.internal.format.Setup;
import org.fovea.live.internal.store.ActionTable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Deploys and removes templates in a session. */
final class TemplateChanges {
    /** Who acts when no person does. */
    static final String RUNTIME = "fovea";

    private static final Logger LOG = LoggerFactory.getLogger(TemplateChanges.class);

    private final Session session;

    TemplateChanges(Session session) {
        this.session = session;
    }

    /** False if that version is deployed already. */
    boolean put(Document text, Map<String, String> parameters, String who) {
        Setup.Version version = new Setup.Version(text.name(), text.sha256(), parameters);
        Setup.Slot before = session.setup().slots().get(text.name());
        if (before != null && before.wanted().equals(version.id()) && isInService(before)) {
            return false;
        }
        Setup.Slot slot = before != null
                ? before
                : new Setup.Slot(text.name(), version.id(), Deployments.Status.WAITING, null, null, null, null);
        Setup changed = attempt(slot, version, text);
        session.save(
                changed.with(version),
                List.of(text),
                new ActionTable.Draft(who, "deploy", text.name(), describe(changed, text.name())));
        return true;
    }

    /** Starts those that no longer lack anything. Each is announced before its code runs. */
    void activateWaiting(Consumer<String> announce) {
        for (String name : session.setup().slots().keySet()) {
            Setup.Slot slot = session.setup().slots().get(name);
            if (slot != null && slot.status() == Deployments.Status.WAITING) {
                announce.accept(name);
                activate(slot);
            }
        }
    }

    private void activate(Setup.Slot slot) {
        Setup.Version version = session.setup().version(slot.wanted());
        Setup changed;
        try {
            changed = attempt(slot, version, Stage.text(session.core(), version));
        } catch (InputException e) {
            // A mistake that its lack had hidden. No one is there to be refused, so its status tells.
            changed = session.setup().with(slot.waitingFor(version.id(), "it cannot start: " + e.summary()));
        }
        if (!changed.equals(session.setup())) {
            boolean active =
                    Objects.requireNonNull(changed.slots().get(slot.name())).status() == Deployments.Status.ACTIVE;
            session.save(
                    changed,
                    List.of(),
                    active
                            ? new ActionTable.Draft(RUNTIME, "activate", slot.name(), describe(changed, slot.name()))
                            : null);
        }
    }

    /** Starts a version or makes it wait, and returns the setup to save. Throws an InputException if it is faulty. */
    private Setup attempt(Setup.Slot slot, Setup.Version version, Document text) {
        String id = version.id();
        if (id.equals(slot.running())) {
            return session.setup()
                    .with(new Setup.Slot(
                            slot.name(), id, Deployments.Status.ACTIVE, null, slot.template(), id, slot.since()));
        }
        Set<String> inUse = session.compiler().compiled().keySet();
        ScenarioTemplate template;
        try {
            template = session.compiler().compile(version, () -> text);
        } catch (InputException e) {
            return waiting(slot, version, text, e);
        }
        boolean started = false;
        try {
            requireOwnNameFree(slot, template.name());
            try {
                template.functions().requireModels(template.models(), session.watermark());
                session.processing().deploy(id, template);
                started = true;
            } catch (InputException e) {
                return waiting(slot, version, text, e);
            }
        } finally {
            if (!started) {
                session.compiler().keepOnly(inUse);
            }
        }
        return started(slot, id, template.name());
    }

    private Setup waiting(Setup.Slot slot, Setup.Version version, Document text, InputException failure) {
        return session.setup()
                .with(slot.waitingFor(version.id(), session.compiler().lack(version, text, failure)));
    }

    private Setup started(Setup.Slot slot, String version, String template) {
        Setup changed = session.setup();
        String former = changed.templateOf(slot);
        if (former != null && !former.equals(template)) {
            session.processing().retire(former);
            // Its last situations need a name by which they can be seen and removed.
            String last = Objects.requireNonNullElse(slot.running(), slot.wanted());
            changed = changed.with(new Setup.Slot(
                    slot.name() + "~" + last, last, Deployments.Status.FINISHING, null, former, null, null));
        }
        for (Setup.Slot other : session.setup().slots().values()) {
            if (other.status() == Deployments.Status.FINISHING && template.equals(other.template())) {
                changed = changed.withoutSlot(other.name());
            }
        }
        long watermark = session.watermark();
        LOG.info("{} is active, in version {}", slot.name(), version);
        return changed.with(new Setup.Slot(
                slot.name(),
                version,
                Deployments.Status.ACTIVE,
                null,
                template,
                version,
                watermark == ProcessingState.NOT_STARTED ? null : watermark));
    }

    private void requireOwnNameFree(Setup.Slot slot, String template) {
        for (Setup.Slot other : session.setup().slots().values()) {
            if (other.running() != null
                    && template.equals(other.template())
                    && !other.name().equals(slot.name())) {
                throw new InputException(Diagnostic.error(
                                SourcePosition.of(slot.name()),
                                "duplicate-template",
                                other.name() + " is also named \"" + template + "\"")
                        .suggest("to replace it, deploy this one as " + other.name()
                                + "; otherwise give each its own name"));
            }
        }
    }

    boolean remove(String name, boolean endSituations, String who) {
        Setup.Slot slot = session.setup().slots().get(name);
        if (slot == null) {
            return false;
        }
        String template = session.setup().templateOf(slot);
        List<AreaRegistration> live =
                template == null ? List.of() : session.processing().areas().getOrDefault(template, List.of());
        if (slot.status() == Deployments.Status.FINISHING && live.isEmpty()) {
            return false;
        }
        if (template != null && endSituations) {
            live.forEach(area -> session.processing()
                    .closeSituation(template, area.situation(), removedBy(who), session.receiver()));
        }
        if (template != null && slot.running() != null) {
            session.processing().retire(template);
        }
        Setup changed = endSituations || live.isEmpty()
                ? session.setup().withoutSlot(name)
                : session.setup().with(slot.stopped(Deployments.Status.FINISHING, null));
        session.save(
                changed,
                List.of(),
                new ActionTable.Draft(who, "remove", name, endSituations ? "with its situations" : ""));
        return true;
    }

    static String removedBy(String who) {
        return who + " removed its template";
    }

    private static boolean isInService(Setup.Slot slot) {
        return slot.status() == Deployments.Status.ACTIVE || slot.status() == Deployments.Status.WAITING;
    }

    private static String describe(Setup setup, String name) {
        Setup.Slot slot = Objects.requireNonNull(setup.slots().get(name));
        return "version " + slot.wanted() + (slot.reason() == null ? "" : "; " + slot.reason());
    }
}
