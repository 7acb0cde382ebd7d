package org.fovea.api.model;

import java.util.AbstractSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import org.fovea.api.source.TemplateException;
import org.jspecify.annotations.Nullable;

/**
 * A set of nodes in natural order. The runtime's areas are immutable and safe to share; templates get a {@link #copy}
 * that they may change. Looking up costs O(log n), copying O(1), changing O(n).
 */
public final class Area extends AbstractSet<String> {
    private final boolean mutable;
    private String[] nodes;

    private Area(String[] nodes, boolean mutable) {
        this.nodes = nodes;
        this.mutable = mutable;
    }

    public static Area of(String... nodes) {
        return of(Arrays.asList(nodes));
    }

    public static Area of(Collection<String> nodes) {
        if (nodes instanceof Area area) {
            return area.mutable ? new Area(area.nodes, false) : area;
        }
        // Most indications are for one node.
        if (nodes.size() == 1) {
            return new Area(new String[] {nodes.iterator().next()}, false);
        }
        return new Area(nodes.stream().distinct().sorted(NaturalOrder::compare).toArray(String[]::new), false);
    }

    /** Takes what a template gave as an area: one node or a collection of nodes. Null is the empty area. */
    public static Area from(@Nullable Object value) {
        if (value == null) {
            return of();
        }
        if (value instanceof Area area) {
            return of(area);
        }
        Collection<?> members = value instanceof Object[] array
                ? Arrays.asList(array)
                : value instanceof Collection<?> many ? many : List.of(value);
        List<String> nodes = new ArrayList<>(members.size());
        for (Object member : members) {
            if (!(member instanceof String node)) {
                throw new TemplateException("expected a node or a collection of nodes, but got " + member);
            }
            nodes.add(node);
        }
        return of(nodes);
    }

    public Area copy() {
        return new Area(nodes, true);
    }

    /** The number of nodes that both areas hold. */
    public int overlaps(Collection<String> other) {
        return (int) other.stream().filter(this::contains).count();
    }

    /** Orders areas by their first node that differs. */
    public static int compare(Area a, Area b) {
        return Arrays.compare(a.nodes, b.nodes, NaturalOrder::compare);
    }

    @Override
    public int size() {
        return nodes.length;
    }

    @Override
    public boolean contains(Object node) {
        return node instanceof String name && indexOf(name) >= 0;
    }

    @Override
    public boolean add(String node) {
        requireMutable();
        int at = -indexOf(node) - 1;
        if (at < 0) {
            return false;
        }
        String[] grown = Arrays.copyOf(nodes, nodes.length + 1);
        System.arraycopy(nodes, at, grown, at + 1, nodes.length - at);
        grown[at] = node;
        nodes = grown;
        return true;
    }

    @Override
    public boolean remove(Object node) {
        requireMutable();
        int at = node instanceof String name ? indexOf(name) : -1;
        if (at < 0) {
            return false;
        }
        String[] shrunk = Arrays.copyOf(nodes, nodes.length - 1);
        System.arraycopy(nodes, at + 1, shrunk, at, shrunk.length - at);
        nodes = shrunk;
        return true;
    }

    @Override
    public Iterator<String> iterator() {
        return new Nodes();
    }

    /** Public, because MVEL cannot call the methods of a hidden class. */
    public final class Nodes implements Iterator<String> {
        private final String[] snapshot = nodes;
        private int next;

        private Nodes() {}

        @Override
        public boolean hasNext() {
            return next < snapshot.length;
        }

        @Override
        public String next() {
            if (!hasNext()) {
                throw new NoSuchElementException();
            }
            return snapshot[next++];
        }

        @Override
        public void remove() {
            Area.this.remove(snapshot[next - 1]);
        }
    }

    private int indexOf(String node) {
        return Arrays.binarySearch(nodes, node, NaturalOrder::compare);
    }

    private void requireMutable() {
        if (!mutable) {
            throw new TemplateException("this area is read-only; change a copy() of it");
        }
    }
}
