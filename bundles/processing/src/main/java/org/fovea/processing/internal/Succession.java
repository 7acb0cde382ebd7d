package org.fovea.processing.internal;

import java.util.Iterator;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.fovea.api.knowledge.Knowledge;
import org.fovea.api.model.Area;
import org.fovea.api.model.AreaRegistration;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;

/** How one template's state carries over to other knowledge. */
final class Succession {
    private static final String IN_USE = "knowledge-in-use";

    private final String origin;
    private final Function<String, Version> versions;

    /**
     * Prepares for one change.
     *
     * @param origin what refusals call the knowledge
     * @param versions on the new knowledge; throws an InputException for one that cannot run on it
     */
    Succession(String origin, Function<String, Version> versions) {
        this.origin = origin;
        this.versions = versions;
    }

    /** Throws an InputException if its situations' nodes would get other names. */
    void requireSameNames(Scenario scenario) {
        for (Situation situation : scenario.situations().live()) {
            Knowledge before = situation.template().knowledge();
            Knowledge after =
                    versions.apply(situation.version().id()).template().knowledge();
            AreaRegistration held = situation.registration();
            // Areas and contexts hold nodes by their prefixed names, and would lose track of one that got another.
            Stream.concat(held.locked().stream(), held.focus().stream()).forEach(node -> {
                String iri = before.iri(node);
                if (iri != null && before.node(iri).equals(node) && isRenamed(node, iri, before, after)) {
                    throw inUse("this would rename " + node + " to " + after.node(iri) + ", while a situation of \""
                            + scenario.name() + "\" holds it");
                }
            });
        }
    }

    /** A node that goes may take its prefix with it. */
    private static boolean isRenamed(String node, String iri, Knowledge before, Knowledge after) {
        String name = after.node(iri);
        return !name.equals(node) && (!hasStreams(before, node) || hasStreams(after, name));
    }

    /** Takes the nodes that lose their last stream out of the areas of the next iterations, whose rules could not read them. */
    void dropLostNodes(Scenario before, Scenario after) {
        Iterator<Situation> successors = after.situations().live().iterator();
        for (Situation old : before.situations().live()) {
            Situation situation = successors.next();
            Predicate<String> stays = node -> !hasStreams(old.template().knowledge(), node)
                    || hasStreams(situation.template().knowledge(), node);
            AreaRegistration held = situation.registration();
            situation.moveTo(new AreaRegistration(
                    held.situation(),
                    held.iteration(),
                    held.frame(),
                    Area.of(held.locked().stream().filter(stays).toList()),
                    Area.of(held.focus().stream().filter(stays).toList())));
        }
    }

    /** Throws an InputException if a program cannot go on, since its state would be lost. */
    void carryOver(Runnable programs) {
        try {
            programs.run();
        } catch (InputException lack) {
            throw new InputException(Diagnostic.error(
                            SourcePosition.of(origin),
                            IN_USE,
                            "a program could not run after this change: " + lack.summary())
                    .suggest("change or remove the program first"));
        }
    }

    InputException strands(Scenario scenario, InputException lack) {
        return inUse("\"" + scenario.name() + "\" has live situations, and could not run after this change: "
                + lack.summary());
    }

    private static boolean hasStreams(Knowledge knowledge, String node) {
        return !knowledge.streams().streamsOf(node).isEmpty();
    }

    private InputException inUse(String problem) {
        return new InputException(Diagnostic.error(SourcePosition.of(origin), IN_USE, problem)
                .suggest("wait for its situations to end, or close them first"));
    }
}
