package org.fovea.live.internal.store;

import java.util.List;
import org.fovea.live.internal.format.Message;
import org.fovea.live.internal.format.ProgramFormat;

/** The messages that programs have taken since the snapshot. Recovery tells them again. */
public final class MessageTable {
    private MessageTable() {}

    public static void add(Sql sql, String program, byte[] message) {
        sql.update("INSERT INTO messages (program, message) VALUES (?, ?)", program, message);
    }

    /** In order. */
    public static List<Message> read(Sql sql) {
        return sql.list("SELECT message FROM messages ORDER BY number", row -> ProgramFormat.message(row.getBytes(1)));
    }

    public static void remove(Sql sql, String program) {
        sql.update("DELETE FROM messages WHERE program = ?", program);
    }

    public static void clear(Sql sql) {
        sql.update("DELETE FROM messages");
    }
}
