package org.fovea.api.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class AreaTest {
    @Test
    void holdsEachNodeOnceInNaturalOrder() {
        assertThat(Area.of("n10", "n2", "n10")).containsExactly("n2", "n10").isEqualTo(Set.of("n2", "n10"));
    }

    @Test
    void changingACopyLeavesTheOriginal() {
        Area area = Area.of("n1", "n2", "n3");
        Area copy = area.copy();
        Area frozen = Area.of(copy);
        copy.removeIf(node -> !node.equals("n2"));
        copy.add("n0");

        assertThat(copy).containsExactly("n0", "n2");
        assertThat(area).containsExactly("n1", "n2", "n3").isEqualTo(frozen);
        assertThatThrownBy(() -> area.add("n4")).hasMessageContaining("read-only");
    }

    @Test
    void takesOneNodeOrManyAndNothingElse() {
        assertThat(Area.from("n1")).containsExactly("n1");
        assertThat(Area.from(new Object[] {"n2", "n1"})).containsExactly("n1", "n2");
        assertThatThrownBy(() -> Area.from(List.of("n1", 7)))
                .hasMessage("expected a node or a collection of nodes, but got 7");
    }
}
