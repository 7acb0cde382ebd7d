package org.fovea.desk.internal.routes;

import static org.fovea.desk.internal.routes.Calls.APPLICATION;
import static org.fovea.desk.internal.routes.Calls.route;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import org.fovea.api.http.WebReply;
import org.fovea.api.http.WebRequest;
import org.fovea.api.http.WebRoute;
import org.fovea.api.live.Programs.Deployed;
import org.fovea.desk.internal.actions.Inboxes;
import org.fovea.desk.internal.data.Fields;
import org.fovea.desk.internal.data.Json;
import org.fovea.desk.internal.forms.CatalogView;
import org.fovea.desk.internal.rights.Caller;
import org.fovea.desk.internal.rights.GrantFormat;
import org.fovea.desk.internal.rights.Permit;
import org.fovea.desk.internal.rules.Admission;
import org.fovea.desk.internal.rules.BlockEditor;
import org.fovea.desk.internal.rules.Workplace;
import org.fovea.rules.model.Application;
import org.fovea.rules.model.RuleSpace;

/** The caller's rule spaces, and their building blocks. */
public record SpaceRoutes(Calls calls, BlockEditor editor, Admission admission, Inboxes inboxes) {
    private static final String SPACE = APPLICATION + "/spaces/{space}";
    private static final String BLOCKS = SPACE + "/blocks";
    private static final int LARGEST_BLOCKS = 1 << 20;

    public List<WebRoute> routes() {
        return List.of(
                route("GET", "", this::overview),
                route("GET", SPACE, this::catalog),
                route("GET", BLOCKS, request -> managing(request, BlockEditor::read)),
                route("PUT", BLOCKS, this::replace),
                route("DELETE", BLOCKS, this::reset),
                route(
                        "POST",
                        BLOCKS + "-check",
                        request ->
                                managing(request, (place, space) -> BlockEditor.check(place, space, body(request)))));
    }

    private Object overview(WebRequest request) {
        Caller caller = calls.caller(request);
        return Json.object(
                "user", caller.name(),
                "administrator", caller.administrator(),
                "unread", inboxes.unread(caller.id()),
                "applications",
                        calls.applications().all().stream()
                                .filter(deployed ->
                                        caller.roleIn(deployed.name()).isPresent())
                                .map(deployed -> application(caller, deployed))
                                .toList());
    }

    private Map<String, Object> application(Caller caller, Deployed deployed) {
        String name = deployed.name();
        Optional<Workplace> place = calls.applications().book(name).map(book -> new Workplace(caller, name, book));
        Optional<Application> application = place.map(found -> found.book().application());
        return Json.object(
                "name", name,
                "title", application.map(Application::name).orElse(name),
                "description", application.map(Application::description).orElse(null),
                "version", deployed.version(),
                "running", place.isPresent(),
                "reason", deployed.reason(),
                "role", caller.roleIn(name).orElseThrow(),
                "spaces",
                        place.stream()
                                .flatMap(found -> found.spaces().stream().map(space -> summary(found, space)))
                                .toList());
    }

    private Object catalog(WebRequest request) {
        Workplace place = calls.enter(request);
        RuleSpace space = place.space(request.variable("space"));
        return Json.with(
                CatalogView.of(space, admission.channelChoice(place)),
                "space",
                summary(place, space),
                "owners",
                calls.rights().users().stream()
                        .filter(user -> user.permit(place.name(), space.id()).isPresent())
                        .map(Caller::name)
                        .toList());
    }

    private Object replace(WebRequest request) {
        return managing(request, (place, space) -> {
            editor.replace(place, space, body(request));
            return managing(request, BlockEditor::read);
        });
    }

    private Object reset(WebRequest request) {
        return managing(request, (place, space) -> {
            editor.reset(place, space);
            return WebReply.noContent();
        });
    }

    private Object managing(WebRequest request, BiFunction<Workplace, RuleSpace, Object> work) {
        Workplace place = calls.enter(request);
        return work.apply(place, place.managedSpace(request.variable("space")));
    }

    private static Map<String, Object> summary(Workplace place, RuleSpace space) {
        Permit permit = place.permit(space.id());
        boolean pairs = permit.grant().preparedOnly()
                ? !space.prepared().isEmpty()
                : !space.patterns().isEmpty() && !space.actions().isEmpty();
        return GrantFormat.withSettings(
                Json.object(
                        "id", space.id(),
                        "name", space.name(),
                        "description", space.description(),
                        "version", place.stored(space).version(),
                        "usable", pairs || !space.templates().isEmpty(),
                        "role", permit.grant().role()),
                permit.grant());
    }

    private static Fields body(WebRequest request) {
        return Fields.of(request.json(LARGEST_BLOCKS));
    }
}
