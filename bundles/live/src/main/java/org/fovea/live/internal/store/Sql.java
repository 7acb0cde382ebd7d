package org.fovea.live.internal.store;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One connection, with its statements kept prepared. One thread at a time. */
public final class Sql implements AutoCloseable {
    private final Connection connection;
    private final Map<String, PreparedStatement> prepared = new HashMap<>();

    Sql(Connection connection) {
        this.connection = connection;
    }

    /** Makes a value from the present row. */
    interface Row<T> {
        T of(ResultSet row) throws SQLException;
    }

    /** Returns how many rows changed. */
    int update(String statement, @Nullable Object... values) {
        try {
            return bind(statement, values).executeUpdate();
        } catch (SQLException e) {
            throw failed(statement, e);
        }
    }

    /** Reads rows until the visitor gives false. */
    void scan(String query, Row<Boolean> visitor, @Nullable Object... values) {
        try (ResultSet rows = bind(query, values).executeQuery()) {
            boolean more = true;
            while (more && rows.next()) {
                more = visitor.of(rows);
            }
        } catch (SQLException e) {
            throw failed(query, e);
        }
    }

    <T> List<T> list(String query, Row<T> row, @Nullable Object... values) {
        List<T> all = new ArrayList<>();
        scan(query, next -> all.add(row.of(next)), values);
        return all;
    }

    <T> Optional<T> first(String query, Row<T> row, @Nullable Object... values) {
        return list(query, row, values).stream().findFirst();
    }

    /** 0 if there is no row, or it holds null. */
    long number(String query, @Nullable Object... values) {
        return first(query, row -> row.getLong(1), values).orElse(0L);
    }

    /** For a statement that is run once, or answers with rows of no interest. */
    void execute(String statement) {
        try (Statement once = connection.createStatement()) {
            once.execute(statement);
        } catch (SQLException e) {
            throw new StoreException(e);
        }
    }

    static @Nullable Long optionalNumber(ResultSet row, int column) throws SQLException {
        long value = row.getLong(column);
        return row.wasNull() ? null : value;
    }

    private PreparedStatement bind(String statement, @Nullable Object[] values) throws SQLException {
        PreparedStatement ready = prepared.get(statement);
        if (ready == null) {
            ready = connection.prepareStatement(statement);
            prepared.put(statement, ready);
        }
        for (int i = 0; i < values.length; i++) {
            ready.setObject(i + 1, values[i] instanceof Enum<?> constant ? constant.name() : values[i]);
        }
        return ready;
    }

    /** The driver closes a statement that failed. */
    private StoreException failed(String statement, SQLException cause) {
        prepared.remove(statement);
        return new StoreException(cause);
    }

    @Override
    public void close() {
        try {
            connection.close();
        } catch (SQLException e) {
            throw new StoreException(e);
        }
    }
}
