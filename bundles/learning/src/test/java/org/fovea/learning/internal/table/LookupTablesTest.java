package org.fovea.learning.internal.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.fovea.api.functions.Functions;
import org.fovea.api.functions.ModelCalls;
import org.fovea.api.functions.ModelChange;
import org.fovea.api.functions.ModelRepository;
import org.fovea.api.learning.LookupTable;
import org.fovea.api.source.InputException;
import org.fovea.api.source.TemplateException;
import org.fovea.knowledge.internal.JenaKnowledgeBase;
import org.fovea.knowledge.internal.remote.JenaKnowledgeClient;
import org.fovea.learning.internal.FileModelRepository;
import org.fovea.learning.internal.model.Workshop;
import org.fovea.learning.internal.shared.Documents;
import org.fovea.streams.internal.table.TextTables;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LookupTablesTest {
    private static final long HOUR = 3_600_000;
    private static final long DAY = 24 * HOUR;

    private final Path folder;

    LookupTablesTest(@TempDir Path folder) {
        this.folder = folder;
    }

    @ParameterizedTest
    @ValueSource(strings = {"csv", "jdbc", "sparql"})
    void l4AChangedTitleShowsAsTheCacheAllows(String source) throws IOException, SQLException {
        store("Old");
        Functions none = define(source, "cache: none");
        Functions once = define(source, "cache: once");
        Functions periodic = define(source, "cache: periodic\nevery: 1d\nstart: 1970-01-01T06:00:00Z");
        assertThat(Stream.of(none, once, periodic).map(table -> title(table, DAY)))
                .containsOnly("Old");

        store("New");

        assertThat(title(none, DAY + 1)).isEqualTo("New");
        assertThat(title(once, 99 * DAY)).isEqualTo("Old");
        assertThat(title(periodic, DAY + 6 * HOUR - 1)).isEqualTo("Old");
        assertThat(title(periodic, DAY + 6 * HOUR)).isEqualTo("New");
        assertThat(periodic.modelsAt(DAY + 6 * HOUR).modelVersion("films")).isEqualTo(2);
    }

    @Test
    void aKeyStaysTextInAQuery() throws IOException, SQLException {
        store("Old");
        Functions films = define("jdbc", "cache: none\nrow-query: SELECT 7 AS id, title FROM film WHERE title = ?");

        assertThat(films.modelsAt(0).lookup("films", "x' OR '1'='1")).isNull();
    }

    @Test
    void anSqliteFileIsFoundBesideItsDefinitionAndNeverMade() throws IOException, SQLException {
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + folder.resolve("a.db"));
                Statement statement = connection.createStatement()) {
            statement.execute("CREATE TABLE film AS SELECT 7 AS id, 'Old' AS title");
        }
        String definition = "{source: jdbc, key: id, url: 'jdbc:sqlite:a.db', query: SELECT * FROM film}";

        assertThat(title(load("films.yaml", definition), 0)).isEqualTo("Old");
        assertThatThrownBy(() -> load("films.yaml", definition.replace("a.db", "b.db")))
                .isInstanceOf(InputException.class);
        assertThat(folder.resolve("b.db")).doesNotExist();
    }

    @Test
    void phase1MayNotUseAnUncachedTable() throws IOException, SQLException {
        store("Old");
        Functions films = define("csv", "cache: none");

        assertThatThrownBy(() -> films.pureModel("films", 0)).isInstanceOf(TemplateException.class);
    }

    @Test
    void aLocalNameFindsTheOnlyNodeThatHasIt() throws IOException {
        ModelCalls rooms = load("rooms.csv", "room,floor\nh:r1,1\nh:r2,2\ng:r2,3\nhttp://example.org/h/r3,4\n")
                .modelsAt(0);

        assertThat(Stream.of("r1", "r2", "g:r2", "r3", "g:r1").map(room -> "" + rooms.lookup("rooms", room, "floor")))
                .containsExactly("1", "null", "3", "4", "null");
    }

    @Test
    void aPlainFileIsKeyedByItsFirstColumnAndKeepsCodesAndQuotes() throws IOException {
        ModelCalls dat = load("movies.dat", "1::\"Ho\" Hum, The::Drama\n2::1984::Drama\n3::Up::Comedy\n")
                .modelsAt(0);
        ModelCalls csv = load("rooms.csv", "room;zip;area\r\nr1;01234;1,5\r\nr2;56789;2\r\n")
                .modelsAt(0);

        assertThat(dat.lookup("movies", 1.0, "2")).isEqualTo("\"Ho\" Hum, The");
        assertThat(dat.lookup("movies", "2", "2")).isEqualTo("1984");
        assertThat(csv.lookup("rooms", "house:r1")).isEqualTo(Map.of("room", "r1", "zip", "01234", "area", 1.5));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {source: cvs, key: id, file: films.csv}                      | csv
            {source: csv, key: name, file: films.csv}                    | no column name
            {source: csv, key: id, file: absent.csv}                     | absent.csv
            {source: csv, key: id, file: films.csv, every: 1d}           | needs cache: periodic
            {source: csv, key: id, file: films.csv, cache: periodic}     | every
            {source: csv, key: id, file: twice.csv}                      | two rows have the key 1
            {source: jdbc, key: id, url: "jdbc:none:x", query: SELECT 1} | no JDBC driver
            {source: sparql, key: id, knowledge: films.ttl, query: "{"}  | t.yaml:1:
            """)
    void aFaultyTableIsRefused(String definition, String message) throws IOException, SQLException {
        store("Old");
        Files.writeString(folder.resolve("twice.csv"), "id,title\n1,a\n1,b\n");

        assertThatThrownBy(() -> load("t.yaml", definition))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }

    private static @Nullable Object title(Functions tables, long time) {
        return tables.modelsAt(time).lookup("films", 7, "title");
    }

    private void store(String title) throws IOException, SQLException {
        Files.writeString(folder.resolve("films.csv"), "id,title\n7," + title + "\n");
        Files.writeString(folder.resolve("films.ttl"), "<urn:f> <urn:id> 7 ; <urn:title> '" + title + "' .");
        try (Connection connection = DriverManager.getConnection(url());
                Statement statement = connection.createStatement()) {
            statement.execute("CREATE TABLE IF NOT EXISTS film (id INT PRIMARY KEY, title VARCHAR)");
            statement.execute("MERGE INTO film VALUES (7, '" + title + "')");
        }
    }

    private String url() {
        return "jdbc:h2:mem:" + folder.getFileName() + ";DB_CLOSE_DELAY=-1";
    }

    private Functions define(String source, String cache) throws IOException {
        String origin = switch (source) {
            case "csv" -> "file: films.csv";
            case "jdbc" -> "url: " + url() + "\nquery: SELECT id, title FROM film";
            default -> "knowledge: films.ttl\nquery: SELECT ?id ?title { ?film <urn:id> ?id ; <urn:title> ?title }";
        };
        return load("films.yaml", "source: " + source + "\nkey: id\n" + origin + "\n" + cache);
    }

    private Functions load(String name, String text) throws IOException {
        Path file = Files.writeString(folder.resolve(name), text);
        List<LookupTable> sources = List.of(
                new CsvTable(TextTables::new),
                new JdbcTable(() -> DriverManager.drivers().toList()),
                new SparqlTable(JenaKnowledgeBase::new, JenaKnowledgeClient::new));
        return new Functions(
                List.of(),
                new FileModelRepository(Workshop.of(TextTables::new, sources))
                        .load(
                                List.of(new ModelRepository.Source(
                                        file, ModelRepository.Use.TABLE, ModelChange.ALWAYS)),
                                Documents::read));
    }
}
