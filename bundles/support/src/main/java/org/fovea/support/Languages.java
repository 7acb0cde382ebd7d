package org.fovea.support;

import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.fovea.api.functions.FunctionLibrary;
import org.fovea.api.functions.Functions;
import org.fovea.api.functions.Models;
import org.fovea.api.knowledge.Knowledge;
import org.fovea.api.program.CompiledProgram;
import org.fovea.api.program.Program;
import org.fovea.api.program.ProgramContext;
import org.fovea.api.program.ProgramKind;
import org.fovea.api.program.ProgramLanguage;
import org.fovea.api.program.ProgramSource;
import org.fovea.api.source.Document;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;

/** The languages that are installed, and the function libraries that programs are compiled against. Any thread. */
public final class Languages {
    public static final Languages NONE = new Languages(List.of(), List.of());

    /** The code of a program whose language is not installed. */
    public static final String UNKNOWN = "unknown-language";

    /** The most bytes of a program's document. */
    public static final int LARGEST = 16 << 20;

    private final Map<ProgramKind, ProgramLanguage> byKind = new EnumMap<>(ProgramKind.class);
    private final List<FunctionLibrary> libraries;

    /** By their classes' names, since the order in which bundles start must not decide between two. */
    public Languages(List<ProgramLanguage> languages, List<FunctionLibrary> libraries) {
        byClass(languages).forEach(language -> byKind.putIfAbsent(language.kind(), language));
        this.libraries = byClass(libraries);
    }

    private static <T> List<T> byClass(List<T> services) {
        return services.stream()
                .sorted(Comparator.comparing(service -> service.getClass().getName()))
                .toList();
    }

    /** The kind whose language takes a file for its own. */
    public Optional<ProgramKind> recognize(Document document) {
        return ProgramKind.ofFile(document.name()).stream()
                .filter(kind -> byKind.containsKey(kind) && byKind.get(kind).recognizes(document))
                .findFirst();
    }

    /** Throws an InputException with all its mistakes. */
    public CompiledProgram compile(String name, ProgramSource source, Knowledge knowledge, Models models) {
        SourcePosition position = SourcePosition.of(source.document().name());
        ProgramKind kind = source.kind();
        if (source.document().content().length > LARGEST) {
            throw new InputException(position, "too-large", "a program may have at most " + (LARGEST >> 20) + " MB");
        }
        ProgramLanguage language = byKind.get(kind);
        if (language == null) {
            throw new InputException(
                    position,
                    UNKNOWN,
                    "the language of " + kind.word() + " files is not installed; it comes with the optional feature "
                            + kind.feature());
        }
        Context context = new Context(name, source.parameters(), knowledge, new Functions(libraries, models));
        Program program = language.compile(source.document(), context);
        return new CompiledProgram(name, kind, position, program, knowledge, context.functions(), false);
    }

    private record Context(String name, Map<String, String> parameters, Knowledge knowledge, Functions functions)
            implements ProgramContext {}
}
