package org.fovea.shell.internal.watch;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.karaf.shell.api.action.Argument;
import org.apache.karaf.shell.api.action.Command;
import org.apache.karaf.shell.api.action.Completion;
import org.apache.karaf.shell.api.action.lifecycle.Service;
import org.fovea.api.live.Deployments;
import org.fovea.api.live.Operations;
import org.fovea.api.live.OutputStore;
import org.fovea.api.model.Times;
import org.fovea.api.results.Log;
import org.fovea.shell.internal.support.Completers;
import org.fovea.shell.internal.support.FoveaCommand;
import org.fovea.shell.internal.support.Inputs;
import org.fovea.shell.internal.support.ListCommand;
import org.fovea.shell.internal.support.Table;
import org.fovea.shell.internal.support.Templates;
import org.fovea.shell.internal.support.Text;

@Service
@Command(scope = FoveaCommand.SCOPE, name = "results", description = "Shows the newest results of a situation.")
@SuppressWarnings("NullAway.Init") // Karaf sets the fields.
public final class ResultsCommand extends ListCommand {
    private static final int PAGE = 1_000;

    @Argument(name = "template", required = true, description = "Its template")
    @Completion(Completers.OwnNames.class)
    private String template;

    @Argument(index = 1, name = "number", required = true, description = "Its number")
    @Completion(Completers.Situations.class)
    private String typedNumber;

    @Override
    protected Table table() {
        int number = Inputs.situation(typedNumber);
        Operations operations = service(Operations.class);
        String own = Templates.ownName(template, service(Deployments.class), operations);
        if (operations.situation(own, number).isEmpty()) {
            throw Templates.noSituation(own, number);
        }
        Table table =
                new Table("Id", "Type", "Iteration", "Frame end", "Reason", "Values").whenEmpty("No results yet.");
        for (OutputStore.Entry entry :
                newest(new OutputStore.Filter(Set.of(Log.RESULTS), own, number, null, null, null))) {
            Map<String, String> fields = JsonLine.fields(entry.json());
            table.row(
                    entry.id(),
                    fields.get("type") + (fields.containsKey("into") ? " into " + fields.get("into") : ""),
                    fields.get("iteration"),
                    Text.time(Times.millis(Double.valueOf(fields.getOrDefault("end", "0")))),
                    fields.get("reason"),
                    fields.get("values"));
        }
        return table;
    }

    private Collection<OutputStore.Entry> newest(OutputStore.Filter filter) {
        OutputStore store = service(OutputStore.class);
        Deque<OutputStore.Entry> entries = new ArrayDeque<>();
        for (List<OutputStore.Entry> page = store.read(0, filter, PAGE);
                !page.isEmpty();
                page = store.read(entries.getLast().number(), filter, PAGE)) {
            entries.addAll(page);
            while (entries.size() > limit()) {
                entries.removeFirst();
            }
        }
        return entries;
    }
}
