package org.fovea.knowledge.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.fovea.knowledge.internal.Fixtures.select;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.fovea.api.knowledge.Knowledge;
import org.fovea.api.knowledge.StreamCatalog;
import org.fovea.api.source.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DocumentTest {
    private static final List<Document> PARTS = List.of(
            document("nodes.csv", "id;lat;lon;measurements\nRoof 1;47,1;7,2;flow\n100%;47,2;7,3;flow heat\n"),
            document("numbers", Fixtures.PREFIXES + """
                    t:a fsp:providesMeasurement _:m . [] fsp:providesMeasurement _:m .
                    <http://example.org/x> fsp:providesMeasurement _:m .
                    <urn:fovea:node#a%2fb> fsp:providesMeasurement _:m .
                    _:m a t:Flow .
                    """));

    private final Knowledge knowledge = new JenaKnowledgeBase().read(PARTS);

    @Test
    void documentsGiveWhatFilesGive(@TempDir Path folder) {
        Knowledge loaded = Fixtures.load(PARTS.stream()
                .map(part -> Fixtures.write(folder, part.name(), part.content()))
                .toArray(Path[]::new));

        assertThat(nodes(knowledge.streams())).hasSize(7).isEqualTo(nodes(loaded.streams()));
        assertThat(select(knowledge, "?s ?p ?VALUE")).isEqualTo(select(loaded, "?s ?p ?VALUE"));
    }

    @Test
    void everyNodeOfTheCatalogHasAnIriThatNamesItInEveryView() {
        Knowledge other = knowledge.withPrefixes(Fixtures.snippet("PREFIX t: <http://example.org/>"));

        assertThat(nodes(knowledge.streams()).stream().map(knowledge::iri).map(other::node))
                .containsExactlyElementsOf(nodes(other.streams()));
        assertThat(knowledge.iri("node:Roof 1")).isEqualTo("urn:fovea:node#Roof%201");
        assertThat(knowledge.iri("Roof 1")).isNull();
    }

    @Test
    void noDocumentsGiveEmptyKnowledge() {
        Knowledge empty = new JenaKnowledgeBase().read(List.of());

        assertThat(empty.isKnown()).isTrue();
        assertThat(empty.streams().size()).isZero();
    }

    @Test
    void faultsNameTheirDocuments() {
        List<Document> faulty = List.of(
                document("plant.ttl", "x:a a x:B ."), new Document("cut.gz", new byte[] {0x1f, (byte) 0x8b, 8, 0}));

        assertThatThrownBy(() -> new JenaKnowledgeBase().read(faulty))
                .hasMessageContainingAll(
                        "plant.ttl:1:1: not valid Turtle: Undefined prefix: x",
                        "cut.gz: cannot be read: its gzip data is damaged");
    }

    private static List<String> nodes(StreamCatalog streams) {
        return IntStream.range(0, streams.size()).mapToObj(streams::node).toList();
    }

    private static Document document(String name, String text) {
        return new Document(name, text.getBytes(UTF_8));
    }
}
