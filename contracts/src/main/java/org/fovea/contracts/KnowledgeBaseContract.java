package org.fovea.contracts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.fovea.api.knowledge.Knowledge;
import org.fovea.api.knowledge.KnowledgeBase;
import org.fovea.api.knowledge.StreamCatalog;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.Document;
import org.fovea.api.source.InputException;
import org.fovea.api.source.Snippet;
import org.fovea.api.source.SourceFile;
import org.fovea.api.source.TemplateException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The promises of a {@link KnowledgeBase}. */
public abstract class KnowledgeBaseContract {
    protected abstract KnowledgeBase knowledgeBase();

    @Test
    public void answersAreDistinctAndInNaturalOrderUnlessTheQueryOrdersThem() {
        assertThat(select("?VALUE a t:Pump ; ?property ?any", Map.of())).isEqualTo(Pumps.NODES);
        assertThat(select("SELECT ?VALUE { ?VALUE t:size ?size } ORDER BY ?size", Map.of()))
                .containsExactly("t:p2", "t:p1");
    }

    @Test
    public void numbersComeAsLongsAndDoubles() {
        assertThat(select("?pump t:size ?VALUE", Map.of())).containsExactly(2.5, 3L);
    }

    @Test
    public void aCollectionStandsForTheUnionOfItsMembers() {
        assertThat(select("$${{from}} t:next ?VALUE", Map.of("from", List.of("t:p3", "t:p1"))))
                .containsExactly("t:p2", "t:p10");
    }

    @Test
    public void aBindingIsATermAndNeverText() {
        String text = "x\" AS ?other) ?VALUE a t:Pump #";

        assertThat(select("BIND($${{word}} AS ?VALUE)", Map.of("word", text))).containsExactly(text);
    }

    @ParameterizedTest
    @ValueSource(strings = {"?VALUE a", "?VALUE a nowhere:Pump", "?other a t:Pump", "DELETE WHERE { ?VALUE ?p ?o }"})
    public void aFaultyQueryIsFoundWithoutRunningIt(String query) {
        assertThat(pumps().check(snippet(query))).anyMatch(Diagnostic::isError);
        assertThatThrownBy(() -> select(query, Map.of())).isInstanceOf(TemplateException.class);
    }

    @Test
    public void theCatalogNumbersTheDeclaredStreams() {
        StreamCatalog streams = pumps().streams();

        assertThat(IntStream.range(0, streams.size()).mapToObj(streams::node))
                .containsExactlyInAnyOrderElementsOf(Pumps.NODES);
        assertThat(streams.node(streams.find("t:p2", "Load"))).isEqualTo("t:p2");
        assertThat(streams.streamsOf("t:p2")).containsExactly(streams.find("t:p2", "Load"));
        assertThat(streams.find("t:p2", "Speed")).isEqualTo(StreamCatalog.NONE);
        assertThat(streams.measurements()).containsExactly("Load");
        assertThat(streams.resolve("p2")).containsExactly("t:p2");
    }

    @Test
    public void otherPrefixesRenameNodesButKeepStreamNumbers() {
        Knowledge original = pumps();

        Knowledge renamed = original.withPrefixes(snippet("PREFIX pump: <urn:example:pumps#>"));

        assertThat(renamed.iri("pump:p2")).isEqualTo("urn:example:pumps#p2");
        assertThat(renamed.node("urn:example:pumps#p2")).isEqualTo("pump:p2");
        assertThat(original.node("urn:example:pumps#p2")).isEqualTo("t:p2");
        assertThat(renamed.streams().find("pump:p2", "Load"))
                .isEqualTo(original.streams().find("t:p2", "Load"));
    }

    @Test
    public void aFileAndADocumentGiveTheSameKnowledge(@TempDir Path folder) throws IOException {
        Knowledge loaded = knowledgeBase().load(List.of(Files.writeString(folder.resolve("pumps.ttl"), Pumps.TURTLE)));

        assertThat(Pumps.NODES)
                .allSatisfy(node -> assertThat(loaded.streams().streamsOf(node))
                        .hasSize(1)
                        .isEqualTo(pumps().streams().streamsOf(node)));
    }

    @Test
    public void aFaultyDocumentIsRefusedWithItsLine() {
        assertThatThrownBy(() -> read(Pumps.TURTLE + "t:p5 a a a .\n"))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("pumps.ttl:7");
    }

    @Test
    public void unknownKnowledgeTakesPrefixesOnTrust() {
        Knowledge unknown = knowledgeBase().unknown();

        assertThat(unknown.isKnown()).isFalse();
        assertThat(unknown.check(snippet("?VALUE a nowhere:Pump"))).noneMatch(Diagnostic::isError);
    }

    private List<Object> select(String query, Map<String, ?> bindings) {
        return pumps().select(query, bindings, name -> null);
    }

    private Knowledge pumps() {
        return read(Pumps.TURTLE);
    }

    private Knowledge read(String turtle) {
        return knowledgeBase().read(List.of(new Document("pumps.ttl", turtle.getBytes(StandardCharsets.UTF_8))));
    }

    private static Snippet snippet(String text) {
        return Snippet.of(new SourceFile("query", text));
    }
}
