package org.fovea.knowledge.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.fovea.knowledge.internal.Fixtures.load;
import static org.fovea.knowledge.internal.Fixtures.select;
import static org.fovea.knowledge.internal.Fixtures.write;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.apache.jena.riot.Lang;
import org.apache.jena.riot.RDFDataMgr;
import org.apache.jena.riot.RDFLanguages;
import org.apache.jena.riot.RDFParser;
import org.fovea.api.knowledge.Knowledge;
import org.fovea.api.source.InputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class LoadingTest {
    private static final String TURTLE =
            Fixtures.PREFIXES + "t:a t:in 'Zürich' ; fsp:providesMeasurement [ a t:Flow ] .";
    private static final String RDF =
            "<rdf:RDF xmlns:rdf='http://www.w3.org/1999/02/22-rdf-syntax-ns#' xmlns:t='urn:t#'>";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "ttl, k.ttl",
        "ttl, k.TTL.gz",
        "ttl, k.txt",
        "ttl, k.owl",
        "n3, k.n3",
        "nt, k.nt",
        "nt, k",
        "nq, k.nq",
        "trig, k.trig",
        "rdf, k.rdf",
        "rdf, k.xml",
        "rdf, k.owl.gz",
        "trix, k.trix",
        "trix, k.xml",
        "jsonld, k.jsonld",
        "jsonld, k.json",
        "rj, k.rj",
        "rj, k.json",
        "trdf, k.trdf",
        "rpb, k.rpb"
    })
    void readsEverySyntax(String extension, String name) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = name.endsWith(".gz") ? new GZIPOutputStream(bytes) : bytes) {
            RDFDataMgr.write(
                    out, RDFParser.fromString(TURTLE, Lang.TURTLE).toGraph(), RDFLanguages.fileExtToLang(extension));
        }
        assertHoldsTheSample(load(write(folder, name, bytes.toByteArray())));
    }

    @ParameterizedTest
    @CsvSource({"UTF-8, true", "UTF-16LE, true", "UTF-16BE, true", "UTF-16LE, false", "windows-1252, false"})
    void readsEveryUsualEncoding(String charset, boolean mark) {
        String text = (mark ? "\uFEFF" : "") + TURTLE.replace("\n", "\r\n");
        assertHoldsTheSample(load(write(folder, "k.ttl", text.getBytes(Charset.forName(charset)))));
    }

    @Test
    void namedGraphsMergeAndBlankNodesOfTwoFilesStayApart() {
        Knowledge knowledge = load(
                write(folder, "a.trig", "<urn:g1> { _:x <urn:p> 1 } <urn:g2> { _:x <urn:p> 1, 2 }"),
                write(folder, "b.ttl", "_:x <urn:p> 3 ."));
        assertThat(select(knowledge, "?VALUE <urn:p> ?n")).containsExactly("_:b1", "_:b2");
        assertThat(select(knowledge, "SELECT (COUNT(*) AS ?VALUE) { ?s ?p ?o }"))
                .containsExactly(3L);
    }

    @Test
    void relativeIrisDoNotDependOnTheFolder() {
        assertThat(select(load(write(folder, "k.ttl", "<pump> a <Pump> .")), "?VALUE a <Pump>"))
                .containsExactly("<file:///pump>");
    }

    @Test
    void bracketsInTextAreNotNesting() {
        String many = "[(".repeat(300);
        Knowledge knowledge = load(write(folder, "k.ttl", "# " + many + "\n<urn:a> <urn:p> '''it's" + many + "''' ."));
        assertThat(select(knowledge, "?a ?p ?VALUE")).containsExactly("it's" + many);
    }

    static Stream<Arguments> faultyFiles() {
        return Stream.of(
                arguments(
                        "k.ttl",
                        "<urn:a> a <urn:B> .\n  x:a a <urn:B> .",
                        ":2:3: not valid Turtle: Undefined prefix: x"),
                arguments("k.nt", "<urn:a> <urn:p> 'open", ":1:"),
                arguments("k.rdf", RDF + "\n<t:A></rdf:RDF>", ":2:8: not valid XML"),
                arguments("k.jsonld", "{\"@id\":\n  oops}", ":2:3: not valid JSON-LD"),
                arguments("k.trdf", "this is not Thrift", ": not valid RDF-THRIFT"),
                arguments(
                        "k.ttl", "<urn:a> <urn:p> " + "(".repeat(100_000), ":1:217: nested more than 200 levels deep"),
                arguments("k.ttl", "<<".repeat(100_000), ":1:401: nested more than 200 levels deep"),
                arguments("k.jsonld", "[".repeat(100_000), ":1:201: nested more than 200 levels deep"),
                arguments("k.rdf", RDF + "\n<t:A><t:p>".repeat(100_000), ":101:11: nested more than 200 levels deep"));
    }

    @ParameterizedTest(name = "{0}{2}")
    @MethodSource("faultyFiles")
    void namesThePlaceOfAFault(String name, String content, String message) {
        Path file = write(folder, name, content);
        assertThatThrownBy(() -> load(file)).isInstanceOf(InputException.class).hasMessageStartingWith(file + message);
    }

    @Test
    void readsNothingThatAFileRefersTo() {
        Path context = write(folder, "context.json", "{\"@context\": {\"p\": \"urn:p\"}}");
        Path json = write(folder, "k.jsonld", "{\"@context\": \"" + context.toUri() + "\", \"p\": 1}");
        assertThatThrownBy(() -> load(json)).hasMessageContaining("[remote-context]");
        Path xml = write(
                folder,
                "k.rdf",
                "<!DOCTYPE r [<!ENTITY e SYSTEM '" + context.toUri() + "'>]>" + RDF
                        + "<t:A><t:p>&e;</t:p></t:A></rdf:RDF>");
        assertThatThrownBy(() -> load(xml)).hasMessageContaining("[external-entity]");
    }

    @Test
    void entitiesDeclaredInTheFileWork() {
        Path xml = write(
                folder, "k.rdf", "<!DOCTYPE r [<!ENTITY t 'urn:t#'>]>" + RDF + "<t:A rdf:about='&t;a'/></rdf:RDF>");
        assertThat(select(load(xml), "?VALUE a t:A")).containsExactly("t:a");
    }

    @Test
    void reportsEveryUnreadableFile() {
        Path truncated = write(folder, "k.ttl.gz", new byte[] {0x1f, (byte) 0x8b, 8, 0});
        assertThatThrownBy(() -> load(folder.resolve("absent.ttl"), folder, truncated))
                .hasMessageContainingAll("absent.ttl: no such file", "this is a folder", "k.ttl.gz: cannot be read");
    }

    @Test
    void anEmptyFileHoldsNothing() {
        assertThat(load(write(folder, "k.ttl", "".getBytes(UTF_8))).streams().size())
                .isZero();
    }

    private static void assertHoldsTheSample(Knowledge knowledge) {
        assertThat(select(knowledge, "<urn:test#a> <urn:test#in> ?VALUE")).containsExactly("Zürich");
        assertThat(knowledge.streams().find("<urn:test#a>", "Flow")).isZero();
    }
}
