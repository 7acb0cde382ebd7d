package org.fovea.knowledge.internal.load;

import java.io.IOException;
import javax.xml.parsers.ParserConfigurationException;
import org.apache.jena.util.JenaXMLInput;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourceFile;
import org.fovea.api.source.SourcePosition;
import org.jspecify.annotations.Nullable;
import org.xml.sax.Attributes;
import org.xml.sax.InputSource;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.XMLReader;
import org.xml.sax.helpers.DefaultHandler;

/** Refuses a file that is nested more deeply than the recursive parsers can follow. */
final class Nesting {
    private static final int LIMIT = 200;

    private Nesting() {}

    static Diagnostic tooDeep(SourcePosition position) {
        return Diagnostic.error(position, "nested-too-deeply", "nested more than " + LIMIT + " levels deep");
    }

    /** For the Turtle family and JSON. Whatever else is wrong is left to the parser. */
    static void checkBrackets(KnowledgeFile file) {
        String text = file.text();
        int depth = 0;
        int at = 0;
        while (at < text.length()) {
            char c = text.charAt(at);
            int next = at + 1;
            boolean doubled = next < text.length() && text.charAt(next) == c;
            switch (c) {
                case '[', '(', '{' -> depth++;
                case ']', ')', '}' -> depth--;
                case '<' -> {
                    depth += doubled ? 1 : 0;
                    next = doubled ? next + 1 : after(text, ">", next);
                }
                case '>' -> {
                    depth -= doubled ? 1 : 0;
                    next += doubled ? 1 : 0;
                }
                case '"', '\'' -> next = afterString(text, at);
                case '#' -> next = after(text, "\n", next);
                case '\\' -> next++;
                default -> {}
            }
            if (depth > LIMIT) {
                throw new InputException(tooDeep(new SourceFile(file.name(), text).positionAt(at)));
            }
            at = next;
        }
    }

    /** Also finds what is not well-formed, and entities that lie outside the file. */
    static void checkElements(KnowledgeFile file) {
        try {
            XMLReader reader = JenaXMLInput.createXMLReader();
            ElementDepth handler = new ElementDepth(file);
            reader.setContentHandler(handler);
            reader.setErrorHandler(handler);
            reader.parse(new InputSource(file.open()));
        } catch (SAXParseException e) {
            throw notXml(file.positionAt(e.getLineNumber(), e.getColumnNumber()), e);
        } catch (SAXException | IOException | ParserConfigurationException e) {
            throw notXml(SourcePosition.of(file.name()), e);
        }
    }

    private static InputException notXml(SourcePosition position, Exception cause) {
        return new InputException(position, "rdf-syntax", "not valid XML: " + cause.getMessage());
    }

    private static int after(String text, String end, int from) {
        int at = text.indexOf(end, from);
        return at < 0 ? text.length() : at + end.length();
    }

    private static int afterString(String text, int start) {
        String single = text.substring(start, start + 1);
        String quote = text.startsWith(single.repeat(3), start) ? single.repeat(3) : single;
        int at = start + quote.length();
        while (at < text.length() && !text.startsWith(quote, at)) {
            at += text.charAt(at) == '\\' ? 2 : 1;
        }
        return at + quote.length();
    }

    private static final class ElementDepth extends DefaultHandler {
        private final KnowledgeFile file;
        private @Nullable Locator locator;
        private int depth;

        ElementDepth(KnowledgeFile file) {
            this.file = file;
        }

        @Override
        public void setDocumentLocator(Locator locator) {
            this.locator = locator;
        }

        @Override
        public void startElement(String namespace, String localName, String name, Attributes attributes) {
            if (++depth > LIMIT) {
                throw new InputException(tooDeep(position()));
            }
        }

        @Override
        public void endElement(String namespace, String localName, String name) {
            depth--;
        }

        @Override
        public void skippedEntity(String name) {
            throw new InputException(
                    position(), "external-entity", "the entity " + name + " is not in this file, and is not fetched");
        }

        private SourcePosition position() {
            return locator == null
                    ? SourcePosition.of(file.name())
                    : file.positionAt(locator.getLineNumber(), locator.getColumnNumber());
        }
    }
}
