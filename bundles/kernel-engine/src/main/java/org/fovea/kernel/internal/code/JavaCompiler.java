package org.fovea.kernel.internal.code;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.eclipse.jdt.core.compiler.CategorizedProblem;
import org.eclipse.jdt.core.compiler.CharOperation;
import org.eclipse.jdt.internal.compiler.ClassFile;
import org.eclipse.jdt.internal.compiler.CompilationResult;
import org.eclipse.jdt.internal.compiler.Compiler;
import org.eclipse.jdt.internal.compiler.DefaultErrorHandlingPolicies;
import org.eclipse.jdt.internal.compiler.batch.CompilationUnit;
import org.eclipse.jdt.internal.compiler.env.ICompilationUnit;
import org.eclipse.jdt.internal.compiler.impl.CompilerOptions;
import org.eclipse.jdt.internal.compiler.problem.DefaultProblemFactory;
import org.eclipse.jdt.internal.compiler.util.CharDeduplication;
import org.fovea.api.engine.UnsupportedRuleException;

/** Compiles Java in memory with ECJ, as Drools does, into a class loader that is freed with the rule. */
final class JavaCompiler {
    private static final Map<String, String> OPTIONS = Map.of(
            CompilerOptions.OPTION_Source, CompilerOptions.VERSION_17,
            CompilerOptions.OPTION_Compliance, CompilerOptions.VERSION_17,
            CompilerOptions.OPTION_TargetPlatform, CompilerOptions.VERSION_17,
            // The JVM's message for a null names the variable only if the class does.
            CompilerOptions.OPTION_LocalVariableAttribute, CompilerOptions.GENERATE);

    private JavaCompiler() {}

    /** Takes source texts by class name, and returns a loader for their classes. */
    static ClassLoader compile(Map<String, String> sources, ClassLoader parent) throws UnsupportedRuleException {
        List<CompilationResult> results = new ArrayList<>();
        new Compiler(
                        new LoaderEnvironment(parent),
                        DefaultErrorHandlingPolicies.proceedWithAllProblems(),
                        new CompilerOptions(OPTIONS),
                        results::add,
                        new DefaultProblemFactory(Locale.ROOT))
                .compile(sources.entrySet().stream()
                        .map(source -> new CompilationUnit(
                                source.getValue().toCharArray(), source.getKey().replace('.', '/') + ".java", null))
                        .toArray(ICompilationUnit[]::new));
        releaseThread();
        Map<String, byte[]> classes = new HashMap<>();
        for (CompilationResult result : results) {
            if (result.hasErrors()) {
                CategorizedProblem problem = result.getErrors()[0];
                throw new UnsupportedRuleException("its code is not plain Java: " + problem.getMessage());
            }
            for (ClassFile file : result.getClassFiles()) {
                classes.put(CharOperation.toString(file.getCompoundName()), file.getBytes());
            }
        }
        return new GeneratedClasses(classes, parent);
    }

    /** ECJ leaves a cache on the calling thread, which would keep this bundle's classes after it has been replaced. */
    private static void releaseThread() {
        try {
            Field cache = CharDeduplication.class.getDeclaredField("mutableCache");
            cache.setAccessible(true);
            ((ThreadLocal<?>) cache.get(null)).remove();
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("this version of ECJ keeps its cache elsewhere", e);
        }
    }

    private static final class GeneratedClasses extends ClassLoader {
        private final Map<String, byte[]> classes;

        GeneratedClasses(Map<String, byte[]> classes, ClassLoader parent) {
            super(parent);
            this.classes = classes;
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            byte[] bytes = classes.get(name);
            if (bytes == null) {
                throw new ClassNotFoundException(name);
            }
            return defineClass(name, bytes, 0, bytes.length);
        }
    }
}
