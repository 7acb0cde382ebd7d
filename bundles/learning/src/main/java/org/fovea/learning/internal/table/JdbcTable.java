package org.fovea.learning.internal.table;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Properties;
import java.util.function.Supplier;
import org.fovea.api.knowledge.Knowledge;
import org.fovea.api.learning.LookupTable;
import org.fovea.api.learning.Setting;
import org.jspecify.annotations.Nullable;

/** The answer to a query on a database. A key reaches it only as a bound parameter. */
public final class JdbcTable implements LookupTable {
    private static final int TIMEOUT_SECONDS = 30;
    private static final String SQLITE = "jdbc:sqlite:";

    private final Supplier<List<Driver>> drivers;

    public JdbcTable(Supplier<List<Driver>> drivers) {
        this.drivers = drivers;
    }

    @Override
    public String name() {
        return "jdbc";
    }

    @Override
    public Query open(Setting definition, Path folder) {
        definition.only("url", "user", "password-variable", "query", "row-query");
        Setting all = definition.require("query");
        Optional<Setting> one = definition.find("row-query");
        Setting address = definition.require("url");
        String written = address.text();
        String url = written.matches(SQLITE + "[^:]+")
                ? SQLITE + folder.resolve(written.substring(SQLITE.length()))
                : written;
        return new Query() {
            @Override
            public Knowledge.Table rows() {
                return ask(all, List.of());
            }

            @Override
            public Knowledge.Table rowsFor(List<?> key) {
                return one.map(query -> ask(query, key)).orElseGet(this::rows);
            }

            private Knowledge.Table ask(Setting query, List<?> key) {
                try (Connection connection = connect(url, address, definition);
                        PreparedStatement statement = connection.prepareStatement(query.text())) {
                    for (int i = 0; i < key.size(); i++) {
                        statement.setObject(i + 1, key.get(i));
                    }
                    statement.setQueryTimeout(TIMEOUT_SECONDS);
                    statement.setMaxRows(TableReader.MOST_ROWS + 1);
                    return read(statement);
                } catch (SQLException e) {
                    // An address may hold a password.
                    throw query.error("the database says: "
                            + String.valueOf(e.getMessage()).replace(url, "its address"));
                }
            }
        };
    }

    private Connection connect(String url, Setting address, Setting definition) throws SQLException {
        Properties properties = new Properties();
        definition.find("user").ifPresent(user -> properties.setProperty("user", user.text()));
        definition
                .find("password-variable")
                .ifPresent(variable -> properties.setProperty(
                        "password",
                        Optional.ofNullable(System.getenv(variable.text()))
                                .orElseThrow(() -> variable.error("the environment has no such variable"))));
        if (url.startsWith(SQLITE)) {
            // Read-only, so that a misspelt path makes no new database.
            properties.setProperty("open_mode", "1");
        }
        for (Driver driver : drivers.get()) {
            if (driver.acceptsURL(url)) {
                Connection connection = driver.connect(url, properties);
                connection.setReadOnly(true);
                return connection;
            }
        }
        throw address.error("no JDBC driver takes this address; add the driver's jar as a bundle");
    }

    private static Knowledge.Table read(PreparedStatement statement) throws SQLException {
        // H2 and Oracle give "title" back as "TITLE".
        boolean foldsToCapitals = statement.getConnection().getMetaData().storesUpperCaseIdentifiers();
        try (ResultSet answer = statement.executeQuery()) {
            List<String> columns = new ArrayList<>();
            for (int i = 1; i <= answer.getMetaData().getColumnCount(); i++) {
                String label = answer.getMetaData().getColumnLabel(i);
                boolean folded = foldsToCapitals && label.equals(label.toUpperCase(Locale.ROOT));
                columns.add(folded ? label.toLowerCase(Locale.ROOT) : label);
            }
            List<List<@Nullable Object>> rows = new ArrayList<>();
            while (answer.next()) {
                List<@Nullable Object> row = new ArrayList<>();
                for (int i = 1; i <= columns.size(); i++) {
                    row.add(cell(answer, i));
                }
                rows.add(row);
            }
            return new Knowledge.Table(columns, rows);
        }
    }

    private static @Nullable Object cell(ResultSet answer, int column) throws SQLException {
        Object value = answer.getObject(column);
        if (value instanceof Double || value instanceof Float || value instanceof BigDecimal) {
            double number = Double.parseDouble(value.toString());
            return Double.isFinite(number) ? number : null;
        }
        if (value instanceof Number whole) {
            return whole.longValue();
        }
        return value == null || value instanceof Boolean ? value : answer.getString(column);
    }
}
