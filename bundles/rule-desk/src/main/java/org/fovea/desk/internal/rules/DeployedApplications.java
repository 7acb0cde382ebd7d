package org.fovea.desk.internal.rules;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.fovea.api.http.RequestException;
import org.fovea.api.live.Programs;
import org.fovea.api.live.Programs.Deployed;
import org.fovea.api.program.ProgramKind;
import org.fovea.api.source.InputException;
import org.fovea.desk.internal.data.Fields;
import org.fovea.desk.internal.rights.Caller;
import org.fovea.rules.model.RuleBook;
import org.fovea.rules.model.RuleMessages;
import org.jspecify.annotations.Nullable;

/** The programs that are applications. Any thread. */
public final class DeployedApplications {
    private final Programs programs;

    public DeployedApplications(Programs programs) {
        this.programs = programs;
    }

    public static RequestException stale(String message) {
        return new RequestException(
                409,
                RuleMessages.STALE,
                message,
                "someone changed it meanwhile; read it again, and repeat your change");
    }

    public List<Deployed> all() {
        return programs.list().stream()
                .filter(program -> program.kind() == ProgramKind.APPLICATION)
                .toList();
    }

    /** One that the caller may not see gives the same answer as one that does not exist. */
    public Deployed visible(Caller caller, String name) {
        return find(name)
                .filter(found -> caller.roleIn(name).isPresent())
                .orElseThrow(() ->
                        RequestException.notFound("application " + Fields.quote(name), "GET /api/desk lists yours"));
    }

    public Workplace enter(Caller caller, String name) {
        visible(caller, name);
        return new Workplace(
                caller,
                name,
                book(name)
                        .orElseThrow(() -> new RequestException(
                                409, "not-running", "the application does not run", "GET /api/desk says why")));
    }

    /** Empty while it does not run. */
    public Optional<RuleBook> book(String name) {
        try {
            return Optional.ofNullable((RuleBook) programs.ask(name, RuleMessages.QUERY));
        } catch (InputException e) {
            return Optional.empty();
        }
    }

    public boolean exist(String name, @Nullable String space) {
        return find(name).isPresent()
                && (space == null
                        || book(name)
                                .filter(book -> book.application().spaces().containsKey(space))
                                .isPresent());
    }

    /** Returns once the change is in force and on disk. */
    void tell(Workplace place, Map<String, @Nullable Object> message, String summary) {
        try {
            programs.tell(place.name(), message, summary, place.caller().name());
        } catch (InputException e) {
            throw e.diagnostics().get(0).code().equals(RuleMessages.STALE)
                    ? stale(e.diagnostics().get(0).message())
                    : e;
        }
    }

    private Optional<Deployed> find(String name) {
        return programs.find(name).filter(program -> program.kind() == ProgramKind.APPLICATION);
    }
}
