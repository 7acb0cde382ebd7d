package org.fovea.knowledge.internal.load;

import com.apicatalog.jsonld.JsonLdOptions;
import java.util.Objects;
import java.util.regex.Pattern;
import org.apache.jena.riot.Lang;
import org.apache.jena.riot.RDFLanguages;
import org.apache.jena.riot.RDFParser;
import org.apache.jena.riot.RDFParserBuilder;
import org.apache.jena.riot.RDFParserRegistry;
import org.apache.jena.riot.RiotParseException;
import org.apache.jena.riot.lang.LabelToNode;
import org.apache.jena.riot.lang.LangJSONLD11;
import org.apache.jena.riot.system.ErrorHandler;
import org.apache.jena.riot.system.StreamRDF;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.fovea.knowledge.internal.graph.Vocabulary;
import org.jspecify.annotations.Nullable;

/** Parses one RDF file in whichever syntax it has, without reading anything that the file refers to. */
final class RdfReader implements ErrorHandler {
    private static final Pattern XML_START = Pattern.compile("\\s*<([?!]|[\\w:.-]+\\s+xml)");
    private static final Pattern JSON_START = Pattern.compile("\\s*(\\[\\s*)?\\{\\s*\"");
    private static final Pattern TRIX_ROOT = Pattern.compile("<trix[\\s>]", Pattern.CASE_INSENSITIVE);
    private static final Pattern JSON_LD_KEYWORD = Pattern.compile("\"@(context|id|graph|type)\"");

    private final KnowledgeFile file;
    private final Lang syntax;
    /** Kept here because some parsers wrap or swallow what their callbacks throw. */
    private @Nullable Diagnostic fault;

    private RdfReader(KnowledgeFile file) {
        this.file = file;
        this.syntax = syntaxOf(file);
    }

    static void read(KnowledgeFile file, StreamRDF output) {
        new RdfReader(file).parse(output);
    }

    static boolean isNamedAsRdf(KnowledgeFile file) {
        Lang named = RDFLanguages.fileExtToLang(file.extension());
        return named != null && RDFParserRegistry.isRegistered(named);
    }

    @Override
    public void warning(String message, long line, long column) {
        // Jena warns of IRIs and literals that are unusual but usable.
    }

    @Override
    public void error(String message, long line, long column) {
        throw fail(syntaxError(message, line, column));
    }

    @Override
    public void fatal(String message, long line, long column) {
        error(message, line, column);
    }

    private void parse(StreamRDF output) {
        RDFParserBuilder parser = source().forceLang(syntax)
                .base(Vocabulary.BASE)
                .checking(false)
                .labelToNode(LabelToNode.createIncremental())
                .errorHandler(this);
        try {
            parser.parse(output);
        } catch (RiotParseException e) {
            throw fail(syntaxError(e.getOriginalMessage(), e.getLine(), e.getCol()));
        } catch (RuntimeException e) {
            throw fail(syntaxError(e.getMessage(), 0, 0));
        } catch (StackOverflowError e) {
            // The binary syntaxes cannot be measured beforehand.
            throw fail(Nesting.tooDeep(SourcePosition.of(file.name())));
        }
    }

    private RDFParserBuilder source() {
        if (syntax.equals(Lang.RDFTHRIFT) || syntax.equals(Lang.RDFPROTO)) {
            return RDFParser.source(file.open());
        }
        if (syntax.equals(Lang.RDFXML) || syntax.equals(Lang.TRIX)) {
            Nesting.checkElements(file);
            return RDFParser.source(file.open());
        }
        Nesting.checkBrackets(file);
        RDFParserBuilder parser = RDFParser.fromString(file.text(), syntax);
        return syntax.equals(Lang.JSONLD) || syntax.equals(Lang.JSONLD11) ? withoutRemoteContexts(parser) : parser;
    }

    private RDFParserBuilder withoutRemoteContexts(RDFParserBuilder parser) {
        return parser.set(LangJSONLD11.JSONLD_OPTIONS, new JsonLdOptions((address, options) -> {
            throw fail(Diagnostic.error(
                            SourcePosition.of(file.name()),
                            "remote-context",
                            "the JSON-LD context " + address + " is not in this file, and is not fetched")
                    .suggest("paste the context into the file"));
        }));
    }

    private Diagnostic syntaxError(@Nullable String message, long line, long column) {
        String cause = Objects.requireNonNullElse(message, "the content is damaged");
        return Diagnostic.error(
                file.positionAt(line, column), "rdf-syntax", "not valid " + syntax.getLabel() + ": " + cause);
    }

    private InputException fail(Diagnostic diagnostic) {
        if (fault == null) {
            fault = diagnostic;
        }
        return new InputException(fault);
    }

    private static Lang syntaxOf(KnowledgeFile file) {
        String extension = file.extension();
        if (isNamedAsRdf(file) && !extension.equals("xml") && !extension.equals("owl")) {
            return RDFLanguages.fileExtToLang(extension);
        }
        String text = file.text();
        if (XML_START.matcher(text).lookingAt()) {
            return TRIX_ROOT.matcher(text).find() ? Lang.TRIX : Lang.RDFXML;
        }
        if (JSON_START.matcher(text).lookingAt()) {
            return JSON_LD_KEYWORD.matcher(text).find() ? Lang.JSONLD : Lang.RDFJSON;
        }
        return Lang.TRIG;
    }
}
