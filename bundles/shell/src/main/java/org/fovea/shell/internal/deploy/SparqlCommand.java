package org.fovea.shell.internal.deploy;

import java.util.List;
import org.apache.karaf.shell.api.action.Argument;
import org.apache.karaf.shell.api.action.Command;
import org.apache.karaf.shell.api.action.lifecycle.Service;
import org.fovea.api.knowledge.Knowledge;
import org.fovea.api.live.Deployments;
import org.fovea.shell.internal.support.FoveaCommand;
import org.fovea.shell.internal.support.Inputs;
import org.fovea.shell.internal.support.ListCommand;
import org.fovea.shell.internal.support.Table;

@Service
@Command(scope = FoveaCommand.SCOPE, name = "sparql", description = "Queries the knowledge.")
public final class SparqlCommand extends ListCommand {
    @Argument(
            name = "query",
            required = true,
            multiValued = true,
            description = "A SELECT or a graph pattern, in single quotes")
    private List<String> words = List.of();

    @Override
    protected Table table() {
        String query = String.join(" ", Inputs.arguments(words));
        Knowledge.Table answers = service(Deployments.class).knowledge().table(query, limit() + 1);
        Table table = new Table(answers.columns().toArray(String[]::new)).whenEmpty("No answers.");
        answers.rows().forEach(row -> table.row(row.toArray()));
        return table.limit(limit());
    }
}
