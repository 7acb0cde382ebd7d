package org.fovea.shell.internal.watch;

import java.util.TreeMap;
import org.apache.karaf.shell.api.action.Command;
import org.apache.karaf.shell.api.action.lifecycle.Service;
import org.fovea.api.live.Intake;
import org.fovea.api.live.Monitor;
import org.fovea.api.results.Log;
import org.fovea.shell.internal.support.FoveaCommand;
import org.fovea.shell.internal.support.Table;
import org.fovea.shell.internal.support.TableCommand;
import org.fovea.shell.internal.support.Text;

@Service
@Command(
        scope = FoveaCommand.SCOPE,
        name = "statistics",
        description = "Shows the runtime in figures, counted since it started.")
public final class StatisticsCommand extends TableCommand {
    @Override
    protected Table table() {
        Monitor.Statistics now = service(Monitor.class).statistics();
        Table table = new Table("Figure", "Value");
        table.row("events accepted", now.accepted());
        for (Intake.SetAside.Kind kind : Intake.SetAside.Kind.values()) {
            table.row("set aside as " + Text.word(kind), now.setAside().getOrDefault(kind, 0L));
        }
        table.row("watermark", Text.time(now.watermark()));
        table.row("processed up to", Text.time(now.processed()));
        table.row("events not yet read", now.backlog());
        table.row("events waiting for the watermark", now.pending());
        table.row("sources", now.sources().size());
        table.row("live situations", now.liveSituations());
        table.row("iterations", now.iterations());
        for (Log log : Log.values()) {
            table.row(Text.word(log), now.outputs().getOrDefault(log, 0L));
        }
        new TreeMap<>(now.undelivered()).forEach((sink, count) -> table.row("undelivered to " + sink, count));
        new TreeMap<>(now.stages()).forEach((stage, time) -> table.row("time in " + stage, Text.duration(time)));
        table.row("snapshots", now.snapshots());
        table.row("bytes in the store", now.storeBytes());
        now.problems()
                .forEach(folded -> table.row(
                        "template error",
                        Text.problem(folded).lines().findFirst().orElse("")));
        return table;
    }
}
