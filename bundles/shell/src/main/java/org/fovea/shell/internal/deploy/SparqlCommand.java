package org.fovea.shell.internal.deploy;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.karaf.shell.api.action.Argument;
import org.apache.karaf.shell.api.action.Command;
import org.apache.karaf.shell.api.action.Option;
import org.apache.karaf.shell.api.action.lifecycle.Service;
import org.fovea.api.knowledge.Knowledge;
import org.fovea.api.live.Deployments;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.InputException;
import org.fovea.api.source.Snippet;
import org.fovea.api.source.SourceFile;
import org.fovea.shell.internal.support.FoveaCommand;
import org.fovea.shell.internal.support.Inputs;
import org.fovea.shell.internal.support.ListCommand;
import org.fovea.shell.internal.support.Table;

@Service
@Command(scope = FoveaCommand.SCOPE, name = "sparql", description = "Queries the knowledge, as a template does.")
public final class SparqlCommand extends ListCommand {
    @Option(name = "--set", multiValued = true, description = "NAME=VALUE for ?NAME: a node, a number or a text")
    private List<String> bindings = List.of();

    @Argument(
            name = "query",
            required = true,
            multiValued = true,
            description = "A SELECT or a graph pattern, in single quotes")
    private List<String> words = List.of();

    @Override
    protected Table table() {
        Knowledge knowledge = service(Deployments.class).knowledge();
        String query = String.join(" ", Inputs.arguments(words));
        List<Diagnostic> errors = knowledge.check(Snippet.of(new SourceFile("query", query))).stream()
                .filter(Diagnostic::isError)
                .toList();
        if (!errors.isEmpty()) {
            throw new InputException(errors);
        }
        Map<String, Object> values = new HashMap<>();
        Inputs.assignments(bindings).forEach((name, text) -> values.put(name, value(text)));
        Table table = new Table("VALUE").whenEmpty("No answers.");
        knowledge.select(query, values, name -> null).stream()
                .limit(limit() + 1L)
                .forEach(table::row);
        return table.limit(limit());
    }

    private static Object value(String text) {
        if (text.matches("-?(0|[1-9]\\d{0,17})")) {
            return Long.valueOf(text);
        }
        return text.matches("-?\\d+\\.\\d+") ? Double.valueOf(text) : text;
    }
}
