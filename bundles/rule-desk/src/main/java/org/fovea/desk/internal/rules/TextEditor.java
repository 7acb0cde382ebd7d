package org.fovea.desk.internal.rules;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.fovea.api.live.Programs;
import org.fovea.api.program.ProgramSource;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.Document;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SavedText;
import org.fovea.desk.internal.data.Json;
import org.fovea.desk.internal.forms.DefinitionView;
import org.fovea.desk.internal.rights.Caller;
import org.fovea.desk.internal.rights.Permit;
import org.fovea.rules.model.Application;
import org.fovea.rules.model.Applications;
import org.fovea.rules.model.RuleBook;

/** The work of an application's developer. Any thread. */
public final class TextEditor {
    private final Programs programs;
    private final DeployedApplications applications;
    private final Applications reader;

    public TextEditor(Programs programs, DeployedApplications applications, Applications reader) {
        this.programs = programs;
        this.applications = applications;
        this.reader = reader;
    }

    /** Throws unless the caller develops the application. */
    public void admit(Caller caller, String name) {
        applications.visible(caller, name);
        if (!caller.develops(name)) {
            throw Permit.forbidden("only a developer of the application may work on its text");
        }
    }

    public Map<String, Object> read(Caller caller, String name) {
        return Json.object(
                "version", applications.visible(caller, name).version(),
                "text", SavedText.decode(source(name).document().content()),
                "model",
                        applications
                                .book(name)
                                .map(book -> DefinitionView.model(book.application()))
                                .orElse(null));
    }

    public Map<String, Object> check(String name, byte[] text) {
        ProgramSource source = withText(name, text);
        List<Diagnostic> diagnostics = programs.check(source);
        Map<String, Object> verdict = Json.object("diagnostics", diagnostics, "stopped", List.of());
        if (diagnostics.stream().anyMatch(Diagnostic::isError)) {
            return verdict;
        }
        try {
            Application changed = reader.read(source.document());
            List<Map<String, Object>> stopped = applications
                    .book(name)
                    .map(book -> stoppedBy(changed, book))
                    .orElse(List.of());
            return Json.with(verdict, "model", DefinitionView.model(changed), "stopped", stopped);
        } catch (InputException e) {
            return Json.with(verdict, "diagnostics", e.diagnostics());
        }
    }

    public synchronized void replace(Caller caller, String name, byte[] text, Optional<String> base) {
        if (base.isPresent()
                && !base.get().equals(applications.visible(caller, name).version())) {
            throw DeployedApplications.stale("the application has another version by now");
        }
        programs.put(withText(name, text), caller.name());
    }

    /** The text's own rules are left out, since it brings them anew. */
    private static List<Map<String, Object>> stoppedBy(Application text, RuleBook book) {
        return RuleView.stoppedBy(
                book.edits().apply(text),
                book.rules().values().stream()
                        .filter(entry -> !entry.isDeleted() && entry.newest().kind() != RuleBook.Kind.DECLARED)
                        .toList());
    }

    /** Its parameters and files stay as an administrator deployed them. */
    private ProgramSource withText(String name, byte[] text) {
        ProgramSource present = source(name);
        return new ProgramSource(present.kind(), new Document(name, text), present.parameters());
    }

    private ProgramSource source(String name) {
        return programs.source(name).orElseThrow(() -> DeployedApplications.stale("the application was removed"));
    }
}
