package org.fovea.shell.internal.support;

import org.apache.karaf.shell.api.action.Option;

/** A command that shows a table. */
public abstract class TableCommand extends FoveaCommand {
    @Option(name = "--no-format", description = "Whole cells parted by tabs, without headings")
    private boolean plain;

    protected abstract Table table();

    @Override
    protected final void run() {
        Table table = table();
        if (plain) {
            table.printPlain(System.out);
        } else {
            table.print(System.out);
        }
    }
}
