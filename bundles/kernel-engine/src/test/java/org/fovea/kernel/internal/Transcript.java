package org.fovea.kernel.internal;

import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.fovea.api.engine.Agenda;
import org.fovea.api.engine.RuleContext;
import org.fovea.api.source.TemplateException;

/** Writes down all that a group does: firings with their variables, calls of CONTEXT, and errors. */
class Transcript implements Agenda {
    private final List<String> lines = new ArrayList<>();
    private final RuleContext context = (RuleContext) Proxy.newProxyInstance(
            getClass().getClassLoader(), new Class<?>[] {RuleContext.class}, (proxy, method, arguments) -> {
                note(method.getName()
                        + Arrays.stream(arguments).map(Transcript::show).toList());
                return null;
            });
    private String turn = "";

    void turn(long time, int instance) {
        turn = time + " #" + instance + " ";
    }

    List<String> lines() {
        return lines;
    }

    @Override
    public RuleContext context() {
        return context;
    }

    @Override
    public void firing(Supplier<Map<String, Object>> variables) {
        note("fires"
                + variables.get().entrySet().stream()
                        .map(entry -> entry.getKey() + "=" + show(entry.getValue()))
                        .toList());
    }

    @Override
    public void failed(TemplateException error) {
        note("fails " + error.getMessage());
    }

    private void note(String line) {
        lines.add(turn + line);
    }

    private static String show(Object value) {
        return value == null ? "null" : value.getClass().getSimpleName() + ":" + value;
    }
}
