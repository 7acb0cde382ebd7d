package org.fovea.desk.internal.routes;

import static org.fovea.desk.internal.routes.Calls.APPLICATION;
import static org.fovea.desk.internal.routes.Calls.route;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.fovea.api.http.Parameters;
import org.fovea.api.http.WebReply;
import org.fovea.api.http.WebRequest;
import org.fovea.api.http.WebRoute;
import org.fovea.desk.internal.actions.Actions;
import org.fovea.desk.internal.actions.Firings;
import org.fovea.desk.internal.data.Fields;
import org.fovea.desk.internal.data.Json;
import org.fovea.desk.internal.forms.Clauses;
import org.fovea.desk.internal.rules.Admission;
import org.fovea.desk.internal.rules.RuleEditor;
import org.fovea.desk.internal.rules.RuleView;
import org.fovea.desk.internal.rules.Trials;
import org.fovea.desk.internal.rules.Workplace;
import org.fovea.rules.model.Application;
import org.fovea.rules.model.Rule;
import org.fovea.rules.model.RuleBook;

/** Sense-and-respond rules. */
public record RuleRoutes(Calls calls, RuleEditor editor, Admission admission, Trials trials, Actions actions) {
    private static final String RULES = APPLICATION + "/rules";
    private static final String RULE = RULES + "/{rule}";
    private static final int LARGEST_RULE = 64 << 10;

    public List<WebRoute> routes() {
        return List.of(
                route("GET", RULES, this::list, "space", "owner", "name"),
                route("POST", RULES, this::create),
                route("GET", RULE, this::show),
                route("PUT", RULE, request -> edit(request, editor::change)),
                route("PATCH", RULE, request -> edit(request, editor::adjust)),
                route("DELETE", RULE, this::delete, "version"),
                route("GET", RULE + "/history", this::history),
                route("POST", RULE + "/rollback", request -> edit(request, editor::rollBack)),
                route("GET", RULE + "/firings", this::firings, "limit"),
                route("POST", APPLICATION + "/rule-check", this::check),
                route(
                        "POST",
                        APPLICATION + "/rule-trial",
                        request -> trials.run(calls.enter(request), body(request), request.query()),
                        "from",
                        "length",
                        "to"));
    }

    /** One kind of change to a rule. */
    @FunctionalInterface
    private interface Edit {
        void apply(Workplace place, String id, Fields body);
    }

    private Object list(WebRequest request) {
        Workplace place = calls.enter(request);
        Parameters query = request.query();
        String name = query.text("name").orElse("").toLowerCase(Locale.ROOT);
        return place.rules().stream()
                .filter(entry -> fits(query.text("space"), entry.rule().space())
                        && fits(query.text("owner"), calls.rights().ownerOf(entry.rule()))
                        && entry.rule().name().toLowerCase(Locale.ROOT).contains(name))
                .map(entry -> view(place, entry))
                .toList();
    }

    private Object show(WebRequest request) {
        Workplace place = calls.enter(request);
        return view(place, place.rule(request.variable("rule")));
    }

    private Object create(WebRequest request) {
        return WebReply.json(201, saved(request, editor.create(calls.enter(request), body(request))));
    }

    private Object edit(WebRequest request, Edit edit) {
        Workplace place = calls.enter(request);
        String id = request.variable("rule");
        place.writable(place.ruleOrDeleted(id));
        edit.apply(place, id, body(request));
        return saved(request, id);
    }

    /** Whoever gave a rule away sees it this once more. */
    private Map<String, Object> saved(WebRequest request, String id) {
        Workplace place = calls.enter(request);
        RuleBook.Entry entry = place.book().rules().get(id);
        return view(place, entry != null ? entry : place.rule(id));
    }

    private Map<String, Object> view(Workplace place, RuleBook.Entry entry) {
        return RuleView.of(place, entry, actions, calls.rights());
    }

    private Object delete(WebRequest request) {
        editor.delete(
                calls.enter(request), request.variable("rule"), request.query().number("version", 1, Long.MAX_VALUE));
        return WebReply.noContent();
    }

    private Object history(WebRequest request) {
        return RuleView.history(calls.enter(request).ruleOrDeleted(request.variable("rule")));
    }

    private Object firings(WebRequest request) {
        Workplace place = calls.enter(request);
        String id = place.rule(request.variable("rule")).rule().id();
        long limit = request.query().number("limit", 1, Firings.KEPT).orElse(50L);
        return actions.firings(place.name(), id, (int) limit);
    }

    private Object check(WebRequest request) {
        Workplace place = calls.enter(request);
        Fields draft = body(request);
        place.space(draft.text("space"));
        Rule rule = Admission.read("draft", draft);
        Application application = place.book().application();
        return Json.object(
                "problems", admission.problems(place, rule, draft),
                "sentence", application.sentence(rule),
                "clauses", Clauses.of(application, rule, draft));
    }

    private static boolean fits(Optional<String> wanted, String value) {
        return wanted.orElse(value).equals(value);
    }

    private static Fields body(WebRequest request) {
        return Fields.of(request.json(LARGEST_RULE));
    }
}
