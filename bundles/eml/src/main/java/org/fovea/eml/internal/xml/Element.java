package org.fovea.eml.internal.xml;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourceFile;
import org.fovea.api.source.SourcePosition;
import org.fovea.api.source.Spelling;
import org.jspecify.annotations.Nullable;

/** An element of a parsed document. Text and attribute values come trimmed. */
public final class Element {
    private final Source source;
    private final @Nullable Element parent;
    private final Tag tag;
    private final List<Element> children = new ArrayList<>(0);
    private String text = "";
    private int contentEnd;
    private int end;

    /** A document's text, and its elements by {@code gml:id}. */
    record Source(SourceFile file, Map<String, Element> ids) {}

    record Attribute(String namespace, String name, String value) {}

    /** A start tag, which stands between two offsets. */
    record Tag(
            String namespace,
            String name,
            String written,
            List<Attribute> attributes,
            Map<String, String> declared,
            int line,
            int start,
            int end) {}

    Element(Source source, @Nullable Element parent, Tag tag) {
        this.source = source;
        this.parent = parent;
        this.tag = tag;
    }

    void add(Element child) {
        children.add(child);
    }

    void close(String content, int contentEndOffset, int endOffset) {
        text = content;
        contentEnd = contentEndOffset;
        end = endOffset;
    }

    public String name() {
        return tag.name();
    }

    public String namespace() {
        return tag.namespace();
    }

    /** The name with its prefix, for messages. */
    public String written() {
        return tag.written();
    }

    public int line() {
        return tag.line();
    }

    public boolean in(Namespace vocabulary) {
        return vocabulary.has(tag.namespace());
    }

    public boolean is(Namespace vocabulary, String name) {
        return name().equals(name) && in(vocabulary);
    }

    public String text() {
        return text.strip();
    }

    public String untrimmedText() {
        return text;
    }

    public List<Element> children() {
        return Collections.unmodifiableList(children);
    }

    /** The children of this name in the element's own namespace. */
    public List<Element> children(String name) {
        return children.stream()
                .filter(child -> child.name().equals(name) && child.namespace().equals(namespace()))
                .toList();
    }

    public List<Element> children(Namespace vocabulary, String name) {
        return children.stream().filter(child -> child.is(vocabulary, name)).toList();
    }

    /** Refuses a second one. */
    public Optional<Element> optional(String name) {
        return atMostOne(children(name));
    }

    public Optional<Element> optional(Namespace vocabulary, String name) {
        return atMostOne(children(vocabulary, name));
    }

    private Optional<Element> atMostOne(List<Element> found) {
        if (found.size() > 1) {
            throw found.get(1)
                    .error(
                            "repeated-element",
                            written() + " takes only one " + found.get(1).written());
        }
        return found.stream().findFirst();
    }

    public Element required(String name) {
        return optional(name).orElseThrow(() -> error("missing-element", written() + " lacks " + name));
    }

    /** The one child, whatever its name. */
    public Element onlyChild() {
        refuseText();
        if (children.size() != 1) {
            throw error("wrong-content", written() + " takes one element, but has " + children.size());
        }
        return children.get(0);
    }

    /** The first element at or below this one that passes the test, in document order. */
    public Optional<Element> find(Predicate<Element> test) {
        return findAll(test).stream().findFirst();
    }

    /** Does not look inside what it finds. */
    public List<Element> findAll(Predicate<Element> test) {
        List<Element> found = new ArrayList<>();
        collect(test, found);
        return found;
    }

    private void collect(Predicate<Element> test, List<Element> found) {
        if (test.test(this)) {
            found.add(this);
        } else {
            children.forEach(child -> child.collect(test, found));
        }
    }

    /** Refuses text, and any child but these of the element's own namespace. */
    public Element allow(String... names) {
        refuseText();
        List<String> allowed = List.of(names);
        for (Element child : children) {
            if (!child.namespace().equals(namespace()) || !allowed.contains(child.name())) {
                throw child.unsupported(allowed);
            }
        }
        return this;
    }

    /** Refuses any child of a vocabulary but these. Other vocabularies may add what they like. */
    public void refuseOthers(Namespace vocabulary, List<String> names) {
        for (Element child : children) {
            if (child.in(vocabulary) && !names.contains(child.name())) {
                throw child.unsupported(names);
            }
        }
    }

    /** Whether an attribute was written with a line break in it, which XML has turned into a space. */
    public boolean breaksLineIn(String attribute) {
        return Pattern.compile("\\s" + attribute + "\\s*=\\s*[\"'][^\\S\\n]*\\n")
                .matcher(source.file().text())
                .region(tag.start(), tag.end())
                .find();
    }

    /** Refuses any other attribute that has no namespace. */
    public void allowAttributes(List<String> names) {
        for (Attribute attribute : tag.attributes()) {
            if (attribute.namespace().isEmpty() && !names.contains(attribute.name())) {
                String message = "the attribute " + attribute.name() + " is not supported on " + written();
                throw new InputException(Diagnostic.error(position(), "unsupported-construct", message)
                        .suggest(Spelling.didYouMean(attribute.name(), names)));
            }
        }
    }

    public void refuseText() {
        if (!text.isBlank()) {
            throw error("wrong-content", written() + " takes no text, but has " + quote(text()));
        }
    }

    /** The text of an element that must have no children. */
    public String simpleText() {
        if (!children.isEmpty()) {
            throw children.get(0).unsupported(List.of());
        }
        return text();
    }

    public Optional<String> attribute(String name) {
        return untrimmedAttribute(name).map(String::strip);
    }

    public Optional<String> untrimmedAttribute(String name) {
        return attribute(String::isEmpty, name);
    }

    public Optional<String> attribute(Namespace vocabulary, String name) {
        return attribute(vocabulary::has, name).map(String::strip);
    }

    private Optional<String> attribute(Predicate<String> namespace, String name) {
        for (Attribute attribute : tag.attributes()) {
            if (attribute.name().equals(name) && namespace.test(attribute.namespace())) {
                return Optional.of(attribute.value());
            }
        }
        return Optional.empty();
    }

    public String requiredAttribute(String name) {
        return attribute(name)
                .orElseThrow(() -> error("missing-attribute", written() + " lacks the attribute " + name));
    }

    /** Takes {@code nil} from any namespace, since clients mix up the two of XML Schema. */
    public boolean isNil() {
        return attribute(any -> true, "nil")
                .map(String::strip)
                .filter(value -> value.equals("true") || value.equals("1"))
                .isPresent();
    }

    public Optional<String> link() {
        return attribute(Namespace.XLINK, "href").filter(link -> !link.isEmpty());
    }

    /** What a property element holds, or links to within the document. No other link is ever followed. */
    public Optional<Element> target() {
        return children.isEmpty()
                ? link().filter(link -> link.startsWith("#"))
                        .map(link -> source.ids().get(link.substring(1)))
                : Optional.of(children.get(0));
    }

    /** The prefixes in scope, with the empty one for the default namespace. */
    public Map<String, String> prefixes() {
        Map<String, String> prefixes = parent == null ? new TreeMap<>() : parent.prefixes();
        prefixes.putAll(tag.declared());
        return prefixes;
    }

    /** The element as it was written, with the declarations that it inherits, so that it can stand alone. */
    public String xml() {
        return opening() + source.file().text().substring(afterName(), end);
    }

    /** The pieces of {@link #xml} before, between and after the contents of these descendants. */
    public List<String> xmlAround(List<Element> descendants) {
        List<String> pieces = new ArrayList<>();
        int from = afterName();
        for (Element gap : descendants) {
            pieces.add(
                    (pieces.isEmpty() ? opening() : "") + source.file().text().substring(from, gap.tag.end()));
            from = gap.contentEnd;
        }
        pieces.add(source.file().text().substring(from, end));
        return pieces;
    }

    private int afterName() {
        return tag.start() + 1 + written().length();
    }

    private String opening() {
        StringBuilder opening = new StringBuilder("<").append(written());
        prefixes().forEach((prefix, uri) -> {
            if (!tag.declared().containsKey(prefix)) {
                opening.append(prefix.isEmpty() ? " xmlns" : " xmlns:").append(prefix);
                opening.append("=\"").append(XmlWriter.escapeAttribute(uri)).append('"');
            }
        });
        return opening.toString();
    }

    public SourcePosition position() {
        return position(tag.start(), tag.line());
    }

    /** Where the element's text has this index; exact unless references or comments come before it. */
    public SourcePosition positionInText(int index) {
        int offset = Math.min(tag.end() + index, contentEnd);
        int line = tag.line();
        for (int i = tag.start(); i < offset; i++) {
            line += source.file().text().charAt(i) == '\n' ? 1 : 0;
        }
        return position(offset, line);
    }

    private SourcePosition position(int offset, int line) {
        return XmlReader.position(source.file(), offset, line);
    }

    public InputException error(String code, String message) {
        return new InputException(position(), code, message);
    }

    /** Refuses this element by name, and hints at what could stand in its place. */
    public InputException unsupported(Collection<String> expected) {
        String place = parent == null ? " as a document's root" : " in " + parent.written();
        String hint = expected.contains(name())
                ? "its namespace is " + (namespace().isEmpty() ? "missing" : namespace())
                : Spelling.didYouMean(name(), expected);
        return new InputException(
                Diagnostic.error(position(), "unsupported-construct", written() + " is not supported" + place)
                        .suggest(hint));
    }

    /** Users' text as messages show it. */
    public static String quote(String text) {
        return '"' + (text.length() > 80 ? text.substring(0, 77) + "..." : text).replaceAll("\\s+", " ") + '"';
    }
}
