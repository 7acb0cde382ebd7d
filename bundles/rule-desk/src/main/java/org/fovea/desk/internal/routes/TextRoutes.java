package org.fovea.desk.internal.routes;

import static org.fovea.desk.internal.routes.Calls.APPLICATION;
import static org.fovea.desk.internal.routes.Calls.route;

import java.util.List;
import java.util.function.BiFunction;
import org.fovea.api.http.WebRequest;
import org.fovea.api.http.WebRoute;
import org.fovea.desk.internal.rights.Caller;
import org.fovea.desk.internal.rules.TextEditor;

/** An application's text. */
public record TextRoutes(Calls calls, TextEditor editor) {
    private static final int LARGEST_TEXT = 4 << 20;

    public List<WebRoute> routes() {
        return List.of(
                route("GET", APPLICATION, request -> developing(request, editor::read)),
                route("PUT", APPLICATION, this::replace, "version"),
                route("POST", APPLICATION + "/check", this::check));
    }

    private Object replace(WebRequest request) {
        return developing(request, (caller, name) -> {
            editor.replace(
                    caller, name, request.body(LARGEST_TEXT), request.query().text("version"));
            return editor.read(caller, name);
        });
    }

    private Object check(WebRequest request) {
        return developing(request, (caller, name) -> editor.check(name, request.body(LARGEST_TEXT)));
    }

    private Object developing(WebRequest request, BiFunction<Caller, String, Object> work) {
        Caller caller = calls.caller(request);
        String name = request.variable("application");
        editor.admit(caller, name);
        return work.apply(caller, name);
    }
}
