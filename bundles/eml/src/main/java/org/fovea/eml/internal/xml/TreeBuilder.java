package org.fovea.eml.internal.xml;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.fovea.api.source.SourceFile;
import org.jspecify.annotations.Nullable;
import org.xml.sax.Attributes;
import org.xml.sax.helpers.DefaultHandler;

/**
 * Builds the tree within the limits. The parser tells only roughly where a tag ends, so this walks through the text
 * behind it, where all is known to be well-formed.
 */
final class TreeBuilder extends DefaultHandler {
    private static final int MAX_DEPTH = 100;
    private static final int MAX_ELEMENTS = 2_000_000;
    private static final int MAX_DECLARATIONS = 200;

    private final Element.Source source;
    private final String text;
    private final Deque<Open> open = new ArrayDeque<>();
    private final Map<String, String> declared = new HashMap<>();
    private @Nullable Element root;
    private int elements;
    private int prefixesInScope;
    private int offset;
    private int line = 1;

    private record Open(Element element, StringBuilder text, boolean selfClosing) {}

    TreeBuilder(SourceFile file) {
        source = new Element.Source(file, new HashMap<>());
        text = file.text();
    }

    Element root() {
        return Objects.requireNonNull(root);
    }

    @Override
    public void startPrefixMapping(String prefix, String uri) {
        declared.put(prefix, uri);
        prefixesInScope++;
    }

    @Override
    public void endPrefixMapping(String prefix) {
        prefixesInScope--;
    }

    @Override
    public void startElement(String namespace, String name, String written, Attributes given) {
        List<Element.Attribute> attributes = new ArrayList<>(given.getLength());
        for (int i = 0; i < given.getLength(); i++) {
            attributes.add(new Element.Attribute(given.getURI(i), given.getLocalName(i), given.getValue(i)));
        }
        int start = toNextTag();
        int startLine = line;
        passTag();
        Element.Tag tag =
                new Element.Tag(namespace, name, written, attributes, Map.copyOf(declared), startLine, start, offset);
        declared.clear();
        Element parent = open.isEmpty() ? null : open.getLast().element();
        Element element = new Element(source, parent, tag);
        if (parent == null) {
            root = element;
        } else {
            parent.add(element);
        }
        element.attribute(Namespace.GML, "id")
                .or(() -> element.attribute("id"))
                .ifPresent(id -> source.ids().putIfAbsent(id, element));
        open.addLast(new Open(element, new StringBuilder(0), text.charAt(offset - 2) == '/'));
        limit(element, open.size(), MAX_DEPTH, "levels of nesting");
        limit(element, ++elements, MAX_ELEMENTS, "elements");
        limit(element, prefixesInScope, MAX_DECLARATIONS, "namespace declarations in scope");
    }

    private static void limit(Element element, int count, int most, String what) {
        if (count > most) {
            throw element.error("too-large", "an XML document may have at most " + most + " " + what);
        }
    }

    @Override
    public void characters(char[] characters, int start, int length) {
        open.getLast().text().append(characters, start, length);
    }

    @Override
    public void endElement(String namespace, String name, String written) {
        Open closed = open.removeLast();
        int contentEnd = offset;
        if (!closed.selfClosing()) {
            contentEnd = toNextTag();
            passTag();
        }
        String content = closed.text().toString();
        closed.element().close(content.isBlank() ? "" : content, contentEnd, offset);
    }

    private int toNextTag() {
        while (true) {
            moveTo(text.indexOf('<', offset));
            if (text.startsWith("<!--", offset)) {
                moveTo(text.indexOf("-->", offset + 4));
            } else if (text.startsWith("<![CDATA[", offset)) {
                moveTo(text.indexOf("]]>", offset));
            } else if (text.startsWith("<?", offset)) {
                moveTo(text.indexOf("?>", offset));
            } else {
                return offset;
            }
        }
    }

    private void passTag() {
        int at = offset;
        while (text.charAt(at) != '>') {
            char next = text.charAt(at);
            at = next == '"' || next == '\'' ? text.indexOf(next, at + 1) + 1 : at + 1;
        }
        moveTo(at + 1);
    }

    private void moveTo(int target) {
        for (; offset < target; offset++) {
            line += text.charAt(offset) == '\n' ? 1 : 0;
        }
    }
}
