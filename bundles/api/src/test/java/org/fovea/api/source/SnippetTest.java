package org.fovea.api.source;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class SnippetTest {
    private static final SourceFile FILE = new SourceFile("a.sptl", "first\n  x = $${{y}} + oops;\nlast");

    @Test
    void rewrittenTextPointsAtTheOriginal() {
        Snippet line = Snippet.of(FILE, 6, 27);
        Snippet rewritten = line.rewrite()
                .append("header\n")
                .append(line.slice(0, 6))
                .append("argument0")
                .append(line.slice(13, 21))
                .build();

        assertThat(rewritten.text()).isEqualTo("header\n  x = argument0 + oops;");
        assertThat(rewritten.positionAt(2, 19)).hasToString("a.sptl:2:17");
        assertThat(rewritten.positionAt(2, 10)).hasToString("a.sptl:2:7");
    }

    @Test
    void aDiagnosticShowsItsLineWithACaret() {
        Diagnostic mistake = Diagnostic.error(FILE.positionAt(22), "unknown-name", "nothing is called oops")
                .suggest(Spelling.didYouMean("oops", List.of("loops", "other")));

        assertThat(mistake.render()).isEqualTo("""
                a.sptl:2:17: nothing is called oops [unknown-name]
                      x = $${{y}} + oops;
                                    ^
                    hint: did you mean loops?""");
    }
}
