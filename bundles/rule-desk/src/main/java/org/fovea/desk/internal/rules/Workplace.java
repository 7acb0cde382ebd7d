package org.fovea.desk.internal.rules;

import java.util.List;
import java.util.Optional;
import org.fovea.api.http.RequestException;
import org.fovea.desk.internal.data.Fields;
import org.fovea.desk.internal.rights.Caller;
import org.fovea.desk.internal.rights.Permit;
import org.fovea.rules.model.Rule;
import org.fovea.rules.model.RuleBook;
import org.fovea.rules.model.RuleBook.Entry;
import org.fovea.rules.model.RuleSpace;

/**
 * One application at one moment, as one caller may see it. What is invisible is refused just as what does not exist.
 *
 * @param name what it is deployed under
 */
public record Workplace(Caller caller, String name, RuleBook book) {
    public List<RuleSpace> spaces() {
        return book.application().spaces().values().stream()
                .filter(space -> caller.permit(name, space.id()).isPresent())
                .toList();
    }

    public RuleSpace space(String id) {
        permit(id);
        return Optional.ofNullable(book.application().spaces().get(id)).orElseThrow(() -> noSpace(id));
    }

    public RuleSpace managedSpace(String id) {
        RuleSpace space = space(id);
        if (!permit(id).manages()) {
            throw Permit.forbidden("only a rule manager of the space may work on its blocks");
        }
        return space;
    }

    public RuleBook.Space stored(RuleSpace space) {
        return Optional.ofNullable(book.spaces().get(space.id())).orElseThrow(() -> noSpace(space.id()));
    }

    /** Also for a space that is gone, whose rules must still be deleted. */
    public Permit permit(String space) {
        return caller.permit(name, space).orElseThrow(() -> noSpace(space));
    }

    public List<Entry> rules() {
        return book.rules().values().stream()
                .filter(entry -> !entry.isDeleted() && sees(entry.rule()))
                .toList();
    }

    public Entry rule(String id) {
        Entry entry = ruleOrDeleted(id);
        if (entry.isDeleted()) {
            throw noRule(id);
        }
        return entry;
    }

    public Entry ruleOrDeleted(String id) {
        return Optional.ofNullable(book.rules().get(id))
                .filter(entry -> sees(entry.rule()))
                .orElseThrow(() -> noRule(id));
    }

    public boolean writes(Rule rule) {
        return permit(rule.space()).writes(rule);
    }

    public Entry writable(Entry entry) {
        if (!writes(entry.rule())) {
            throw Permit.forbidden("you may only read the rules of others");
        }
        return entry;
    }

    private boolean sees(Rule rule) {
        return caller.permit(name, rule.space())
                .filter(permit -> permit.sees(rule))
                .isPresent();
    }

    private static RequestException noSpace(String id) {
        return RequestException.notFound("space " + Fields.quote(id), "GET /api/desk lists yours");
    }

    private static RequestException noRule(String id) {
        return RequestException.notFound("rule " + Fields.quote(id), "the application's route /rules lists yours");
    }
}
