package org.fovea.flink.link;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PiecesTest {
    private final List<byte[]> received = new ArrayList<>();
    private final Pieces pieces = new Pieces(received::add);

    @ParameterizedTest
    @ValueSource(ints = {0, 1, Pieces.SIZE, Pieces.SIZE + 1, 3 * Pieces.SIZE})
    void aMessageArrivesWholeAmongAnotherSendersPieces(int length) {
        byte[] message = random(length, 1);
        byte[] other = Pieces.of(random(2 * Pieces.SIZE, 2)).get(0);

        for (byte[] piece : Pieces.of(message)) {
            pieces.add("one", piece);
            pieces.add("other", other);
        }

        assertThat(received).containsExactly(message);
    }

    @Test
    void theEndsOfTwoBrokenMessagesMakeNoThird() {
        byte[] whole = random(2 * Pieces.SIZE, 3);

        pieces.add("one", Pieces.of(random(2 * Pieces.SIZE, 1)).get(0));
        pieces.add("one", Pieces.of(random(2 * Pieces.SIZE, 2)).get(1));
        pieces.add("one", new byte[3]);
        Pieces.of(whole).forEach(piece -> pieces.add("one", piece));

        assertThat(received).containsExactly(whole);
    }

    private static byte[] random(int length, int seed) {
        byte[] bytes = new byte[length];
        new Random(seed).nextBytes(bytes);
        return bytes;
    }
}
