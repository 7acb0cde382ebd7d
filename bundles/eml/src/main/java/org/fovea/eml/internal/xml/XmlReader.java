package org.fovea.eml.internal.xml;

import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.XMLConstants;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParserFactory;
import org.fovea.api.source.Document;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SavedText;
import org.fovea.api.source.SourceFile;
import org.fovea.api.source.SourcePosition;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.XMLReader;

/** Parses with the JDK's parser. It refuses DTDs, and so knows no entity that could be fetched or expanded. */
public final class XmlReader {

    static final String NO_DOCTYPE = "http://apache.org/xml/features/disallow-doctype-decl";

    private static final int MAX_BYTES = 64 << 20;
    private static final int EXCERPT = 400;
    private static final Pattern DECLARATION = Pattern.compile("\\s*<\\?xml\\s[^>]*\\?>");
    private static final Pattern ENCODING = Pattern.compile("\\s*<\\?xml\\s[^>]*?encoding\\s*=\\s*[\"']([^\"']*)");

    private XmlReader() {}

    public static Element read(Document document) {
        return read(decode(document));
    }

    /** Goes by the declaration unless the bytes are plainly Unicode, since editors and proxies recode and leave it. */
    public static SourceFile decode(Document document) {
        byte[] bytes = document.content();
        SourcePosition file = SourcePosition.of(document.name());
        if (bytes.length > MAX_BYTES) {
            throw new InputException(
                    file, "too-large", "an XML document may have at most " + (MAX_BYTES >> 20) + " MB");
        }
        String start = new String(bytes, 0, Math.min(bytes.length, 200), StandardCharsets.ISO_8859_1);
        if (start.startsWith("\0\0") || start.startsWith("\0\0", 2)) {
            String text = new String(bytes, Charset.forName(start.startsWith("\0\0") ? "UTF-32BE" : "UTF-32LE"));
            return new SourceFile(document.name(), text);
        }
        Matcher declared = ENCODING.matcher(start);
        if (!declared.lookingAt()
                || declared.group(1).matches("(?i)(utf|ucs|unicode|(us-)?ascii).*")
                || isRecoded(bytes)) {
            return new SourceFile(document.name(), SavedText.decode(bytes));
        }
        try {
            return new SourceFile(document.name(), new String(bytes, Charset.forName(declared.group(1))));
        } catch (IllegalArgumentException e) {
            throw new InputException(file, "bad-encoding", "unknown encoding " + Element.quote(declared.group(1)));
        }
    }

    private static boolean isRecoded(byte[] bytes) {
        String text = new String(bytes, StandardCharsets.UTF_8);
        return text.length() < bytes.length && text.indexOf('\uFFFD') < 0;
    }

    public static Element read(SourceFile given) {
        SourceFile file = new SourceFile(
                given.name(),
                blankDeclaration(given.text()
                        .replaceFirst("^\uFEFF", "")
                        .replace("\r\n", "\n")
                        .replace('\r', '\n')));
        if (file.text().isBlank()) {
            throw new InputException(SourcePosition.of(file.name()), "bad-xml", "the document is empty");
        }
        TreeBuilder builder = new TreeBuilder(file);
        try {
            XMLReader parser = newParser();
            parser.setContentHandler(builder);
            parser.setErrorHandler(builder);
            parser.parse(new InputSource(new StringReader(file.text())));
            return builder.root();
        } catch (SAXParseException e) {
            throw malformed(file, e);
        } catch (SAXException | ParserConfigurationException | IOException e) {
            throw new InputException(
                    SourcePosition.of(file.name()), "bad-xml", "not well-formed XML: " + e.getMessage());
        }
    }

    /** The text is decoded already, and people paste blank lines above the declaration. */
    private static String blankDeclaration(String text) {
        Matcher declaration = DECLARATION.matcher(text);
        return declaration.lookingAt()
                ? declaration.group().replaceAll("[^\n]", " ") + text.substring(declaration.end())
                : text;
    }

    private static XMLReader newParser() throws SAXException, ParserConfigurationException {
        SAXParserFactory factory = SAXParserFactory.newDefaultInstance();
        factory.setNamespaceAware(true);
        XMLReader parser = factory.newSAXParser().getXMLReader();
        parser.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
        parser.setFeature(NO_DOCTYPE, true);
        parser.setFeature("http://xml.org/sax/features/external-general-entities", false);
        parser.setFeature("http://xml.org/sax/features/external-parameter-entities", false);
        parser.setProperty("http://apache.org/xml/properties/locale", Locale.ROOT);
        return parser;
    }

    private static InputException malformed(SourceFile file, SAXParseException e) {
        int line = Math.max(e.getLineNumber(), 1);
        int offset = 0;
        for (int i = 1; i < line; i++) {
            offset = file.text().indexOf('\n', offset) + 1;
        }
        offset = Math.min(
                offset + Math.max(e.getColumnNumber(), 1) - 1, file.text().length());
        String problem = String.valueOf(e.getMessage());
        return problem.contains(NO_DOCTYPE)
                ? new InputException(position(file, offset, line), "unsupported-construct", "DOCTYPE is not supported")
                : new InputException(position(file, offset, line), "bad-xml", "not well-formed XML: " + problem);
    }

    /** Quotes only short lines, since machines write a whole document on one. */
    static SourcePosition position(SourceFile file, int offset, int line) {
        int start = file.text().lastIndexOf('\n', offset - 1) + 1;
        int end = file.text().indexOf('\n', start);
        end = end < 0 ? file.text().length() : end;
        String excerpt = end - start > EXCERPT ? null : file.text().substring(start, end);
        return new SourcePosition(file.name(), line, offset - start + 1, excerpt);
    }
}
