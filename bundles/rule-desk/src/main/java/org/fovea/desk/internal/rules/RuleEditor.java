package org.fovea.desk.internal.rules;

import java.time.Clock;
import java.util.List;
import java.util.Optional;
import org.fovea.api.http.RequestException;
import org.fovea.api.live.Ledger;
import org.fovea.desk.internal.actions.Action;
import org.fovea.desk.internal.data.Fields;
import org.fovea.desk.internal.data.Json;
import org.fovea.desk.internal.data.Shelves;
import org.fovea.desk.internal.forms.Problems;
import org.fovea.desk.internal.forms.RuleForm;
import org.fovea.desk.internal.rights.Caller;
import org.fovea.desk.internal.rights.Rights;
import org.fovea.rules.model.Rule;
import org.fovea.rules.model.RuleBook.Entry;
import org.fovea.rules.model.RuleBook.Kind;
import org.fovea.rules.model.RuleMessages;

/**
 * Changes rules. Rights are judged on one version of a rule, and the application takes the change only if that is still
 * the present one. Any thread.
 */
public final class RuleEditor {
    private static final int LONGEST_NAME = 200;
    private static final int MOST_RULES = 10_000;
    private static final int MOST_OF_AN_OPERATOR = 1000;
    private static final String COUNTERS = Shelves.named("counters");

    private final DeployedApplications applications;
    private final Admission admission;
    private final Rights rights;
    private final Ledger ledger;
    private final Clock clock;

    public RuleEditor(
            DeployedApplications applications, Admission admission, Rights rights, Ledger ledger, Clock clock) {
        this.applications = applications;
        this.admission = admission;
        this.rights = rights;
        this.ledger = ledger;
        this.clock = clock;
    }

    /** Returns the new rule's id. */
    public String create(Workplace place, Fields draft) {
        place.space(draft.text("space"));
        requireRoom(place, draft.text("space"));
        Rule drafted = Admission.read("new", draft);
        Rule rule = owned(place, drafted, drafted.withOwner(place.caller().owner()));
        admission.admit(place, named(rule), draft, null);
        String id = nextId(place);
        save(place, Rule.of(id, rule.data()), 0, Kind.CREATED);
        return id;
    }

    public void change(Workplace place, String id, Fields draft) {
        Entry entry = based(place.writable(place.rule(id)), draft.number("version"));
        replace(place, entry, Admission.read(id, draft), draft, Kind.EDITED);
    }

    /** Changes the state or the owner, which an inconsistent rule allows too. */
    public void adjust(Workplace place, String id, Fields changes) {
        Entry entry = based(place.writable(place.rule(id)), changes.number("version"));
        changes.only("version", "state", "owner");
        Rule before = entry.rule();
        Rule rule = before.withState(changes.word("state", Rule.State.class).orElse(before.state()))
                .withOwner(changes.optionalText("owner")
                        .map(name -> new Rule.Owner(name, null))
                        .orElse(null));
        if (rule.state() == Rule.State.SCHEDULED && rule.schedule().isEmpty()) {
            throw refusal("state", "no-schedule", "a scheduled rule needs a pause");
        }
        save(place, owned(place, rule, before), entry.newest().number(), Kind.EDITED);
    }

    /** Also brings a deleted rule back. The owner stays. */
    public void rollBack(Workplace place, String id, Fields request) {
        Entry entry = based(place.writable(place.ruleOrDeleted(id)), request.number("version"));
        long to = request.only("version", "to").number("to");
        Rule earlier = entry.history().stream()
                .filter(version -> version.number() == to)
                .map(version -> Rule.of(id, version.data()).withOwner(null))
                .findFirst()
                .orElseThrow(() -> RequestException.notFound("version " + to, "the rule's /history lists them"));
        if (entry.isDeleted()) {
            requireRoom(place, earlier.space());
        }
        replace(place, entry, earlier, Fields.of(RuleForm.write(earlier)), Kind.ROLLED_BACK);
    }

    public void delete(Workplace place, String id, Optional<Long> version) {
        Entry entry = place.writable(place.rule(id));
        version.ifPresent(base -> based(entry, base));
        save(place, entry.rule(), entry.newest().number(), Kind.DELETED);
    }

    private void replace(Workplace place, Entry entry, Rule rule, Fields form, Kind kind) {
        if (entry.problems().stream().anyMatch(problem -> !problem.cause().isRepairable())) {
            throw new RequestException(
                    409, "not-repairable", entry.problems().get(0).message(), "delete the rule, and make a new one");
        }
        if (!rule.space().equals(entry.rule().space())) {
            throw refusal("space", "other-space", "a rule cannot move to another space");
        }
        Rule next = owned(place, named(rule), entry.rule());
        admission.admit(place, next, form, entry.rule());
        save(place, next, entry.newest().number(), kind);
    }

    private void save(Workplace place, Rule rule, long base, Kind kind) {
        applications.tell(
                place,
                RuleMessages.save(rule, base, kind, clock.millis()),
                Json.word(kind) + " " + rule.id() + ", version " + (base + 1));
    }

    /** The owner stays unless the rule names another, who must have rights in the space. */
    private Rule owned(Workplace place, Rule rule, Rule before) {
        String present = rights.ownerOf(before);
        String wanted = Optional.ofNullable(rule.owner()).map(Rule.Owner::name).orElse(present);
        Optional<Rule.Owner> member =
                rights.member(wanted, place.name(), rule.space()).map(Caller::owner);
        if (member.isEmpty() && !wanted.equals(present)) {
            throw refusal(
                    "owner", "unknown-owner", "there is no account " + Fields.quote(wanted) + " with rights here");
        }
        return rule.withOwner(member.orElse(before.owner()));
    }

    /** Counted for the whole server, so that no rule inherits the firings of an earlier one. */
    private synchronized String nextId(Workplace place) {
        long number = ledger.get(COUNTERS, "rule").map(Long::valueOf).orElse(0L) + 1;
        while (place.book().rules().containsKey("rule-" + number)) {
            number++;
        }
        ledger.write(List.of(new Ledger.Entry(COUNTERS, "rule", Long.toString(number))));
        return "rule-" + number;
    }

    private static void requireRoom(Workplace place, String space) {
        List<Entry> all = place.book().rules().values().stream()
                .filter(entry -> !entry.isDeleted())
                .toList();
        long own =
                all.stream().filter(entry -> place.caller().owns(entry.rule())).count();
        if (all.size() >= MOST_RULES
                || (own >= MOST_OF_AN_OPERATOR && !place.permit(space).manages())) {
            throw new RequestException(
                    409,
                    "too-many-rules",
                    "an application may have " + MOST_RULES + " rules, and an operator " + MOST_OF_AN_OPERATOR,
                    "delete some");
        }
    }

    private static Rule named(Rule rule) {
        String name = rule.name();
        if (name.isEmpty() || name.length() > LONGEST_NAME || !name.equals(Action.oneLine(name))) {
            throw refusal(
                    "name", "bad-name", "a rule needs a name of one line and up to " + LONGEST_NAME + " characters");
        }
        return rule;
    }

    private static Entry based(Entry entry, long base) {
        if (entry.newest().number() != base) {
            throw DeployedApplications.stale(
                    "the rule is at version " + entry.newest().number() + ", not " + base);
        }
        return entry;
    }

    private static RequestException refusal(String path, String code, String message) {
        return Problems.refusal(Admission.INVALID, List.of(Problems.repairable(path, code, message)));
    }
}
