package org.fovea.shell.internal.watch;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.apache.karaf.shell.api.action.Command;
import org.apache.karaf.shell.api.action.lifecycle.Service;
import org.fovea.api.live.Endpoint;
import org.fovea.api.live.HealthCheck;
import org.fovea.api.live.HealthCheck.Finding;
import org.fovea.api.live.HealthCheck.Level;
import org.fovea.api.live.Intake;
import org.fovea.shell.internal.support.FoveaCommand;
import org.fovea.shell.internal.support.Table;
import org.fovea.shell.internal.support.TableCommand;

@Service
@Command(
        scope = FoveaCommand.SCOPE,
        name = "health",
        description = "Shows how each part is doing, the worst first, and where the server listens.")
public final class HealthCommand extends TableCommand {
    @Override
    protected Table table() {
        List<Finding> findings = new ArrayList<>();
        services(HealthCheck.class).forEach(check -> findings.addAll(check.check()));
        if (services(Intake.class).isEmpty()) {
            findings.add(new Finding("runtime", Level.DOWN, "the live runtime is not running"));
        }
        for (Endpoint endpoint : services(Endpoint.class)) {
            findings.add(new Finding(endpoint.protocol(), Level.OK, "listens at " + endpoint.address()));
        }
        findings.sort(Comparator.comparing(Finding::level).reversed().thenComparing(Finding::part));
        Table table = new Table("Part", "Level", "Message");
        findings.forEach(finding -> table.row(finding.part(), finding.level(), finding.message()));
        return table;
    }
}
