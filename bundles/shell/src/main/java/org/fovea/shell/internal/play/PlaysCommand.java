package org.fovea.shell.internal.play;

import java.math.BigDecimal;
import org.apache.karaf.shell.api.action.Command;
import org.apache.karaf.shell.api.action.lifecycle.Service;
import org.fovea.api.live.Player;
import org.fovea.shell.internal.support.FoveaCommand;
import org.fovea.shell.internal.support.Table;
import org.fovea.shell.internal.support.TableCommand;
import org.fovea.shell.internal.support.Text;

@Service
@Command(scope = FoveaCommand.SCOPE, name = "plays", description = "Shows how far each recording has been played.")
public final class PlaysCommand extends TableCommand {
    @Override
    protected Table table() {
        Table table = new Table("Name", "State", "Speed", "Played", "Of", "Set aside", "At", "Note")
                .whenEmpty("Nothing is being played.");
        for (Player.Status play : service(Player.class).plays()) {
            double speed = play.request().speed();
            table.row(
                    play.request().name(),
                    play.phase(),
                    Double.isInfinite(speed)
                            ? "max"
                            : BigDecimal.valueOf(speed).stripTrailingZeros().toPlainString(),
                    play.played(),
                    play.events(),
                    play.setAside(),
                    Text.time(play.time()),
                    play.note());
        }
        return table;
    }
}
