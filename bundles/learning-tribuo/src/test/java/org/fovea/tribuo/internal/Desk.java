package org.fovea.tribuo.internal;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.fovea.api.functions.Model;
import org.fovea.api.functions.ModelCalls;
import org.fovea.api.source.Document;
import org.fovea.learning.internal.command.ModelCommand;
import org.fovea.learning.internal.model.Workshop;
import org.fovea.learning.internal.shared.Documents;
import org.fovea.learning.internal.table.CsvTable;
import org.fovea.live.internal.store.StoreArchives;
import org.fovea.streams.internal.table.TextTables;
import org.jspecify.annotations.Nullable;

/** A user at the command {@code model}, in one folder. */
record Desk(Path folder, ModelCommand.@Nullable Own server) {
    static final Workshop WORKSHOP = Workshop.of(TextTables::new, List.of(new CsvTable(TextTables::new)));

    Desk(Path folder) {
        this(folder, null);
    }

    /** What it prints. Words are parted by spaces. */
    String type(String line) {
        StringWriter out = new StringWriter();
        new ModelCommand(WORKSHOP, new StoreArchives(), folder, server)
                .runInShell(List.of(line.split(" ", -1)), new PrintWriter(out));
        return out.toString();
    }

    /** Lines are parted by slashes with a space on each side. */
    Desk with(String file, String lines) {
        try {
            Files.writeString(folder.resolve(file), lines.replace(" / ", "\n") + "\n");
            return this;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Document file(String name) {
        return Documents.read(folder.resolve(name));
    }

    /** Trains on a table, and gives the functions that call the model as {@code m}. */
    ModelCalls train(String options, String table) {
        with("data.csv", table).type("train --data data.csv --out m.json --kind " + options);
        return calls("m.json");
    }

    ModelCalls calls(String file) {
        Model model = WORKSHOP.reader().readUsers(file(file));
        return name -> model;
    }
}
