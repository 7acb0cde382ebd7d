package org.fovea.drools.internal.compile;

import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.drools.drl.ast.descr.PackageDescr;
import org.drools.util.ClassTypeResolver;

/** The types that a rule can name. */
final class KnownTypes {
    private final ClassTypeResolver resolver;
    private final Set<String> names =
            new TreeSet<>(List.of("Boolean", "Double", "Integer", "Long", "Math", "Number", "Object", "String"));

    KnownTypes(PackageDescr parsed, ClassLoader loader) {
        Set<String> imports = new LinkedHashSet<>(List.of(parsed.getNamespace() + ".*"));
        parsed.getImports().forEach(imported -> imports.add(imported.getTarget()));
        imports.stream().filter(name -> !name.endsWith("*")).forEach(name -> names.add(simpleName(name)));
        parsed.getClassAndEnumDeclarationDescrs().forEach(declared -> names.add(declared.getTypeName()));
        this.resolver = new ClassTypeResolver(imports, loader, parsed.getNamespace());
    }

    static String simpleName(String name) {
        return name.substring(name.lastIndexOf('.') + 1);
    }

    Set<String> names() {
        return names;
    }

    Optional<Class<?>> resolve(String name) {
        try {
            return Optional.of(resolver.resolveType(name));
        } catch (ClassNotFoundException | LinkageError e) {
            return Optional.empty();
        }
    }

    /** The public methods of a type, by name. */
    List<String> methodsOf(String type) {
        return resolve(type).stream()
                .flatMap(known -> Arrays.stream(known.getMethods()))
                .filter(method -> method.getDeclaringClass() != Object.class)
                .map(Method::getName)
                .distinct()
                .sorted()
                .toList();
    }

    /** The fields of a type, as a pattern names them. */
    List<String> fieldsOf(String type) {
        return methodsOf(type).stream()
                .filter(name -> name.matches("(get|is)\\p{Lu}.*"))
                .map(name -> name.replaceFirst("get|is", ""))
                .map(name -> Character.toLowerCase(name.charAt(0)) + name.substring(1))
                .toList();
    }
}
