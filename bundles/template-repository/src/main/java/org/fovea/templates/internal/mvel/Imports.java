package org.fovea.templates.internal.mvel;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.fovea.api.functions.Functions;
import org.jspecify.annotations.Nullable;
import org.mvel2.compiler.AbstractParser;

/** The classes that one block may name. Only those that it does name are loaded. */
final class Imports {
    private static final List<String> COMMON = List.of(
            "ArrayDeque",
            "ArrayList",
            "Arrays",
            "Collections",
            "HashMap",
            "HashSet",
            "LinkedHashMap",
            "LinkedHashSet",
            "LinkedList",
            "Math",
            "String",
            "TreeMap",
            "TreeSet");

    private final Functions functions;
    private final ClassLoader loader;
    private final List<String> packages = new ArrayList<>(List.of("java.lang.", "java.util."));
    private final Map<String, Object> used = new HashMap<>();

    Imports(Functions functions, ClassLoader loader) {
        this.functions = functions;
        this.loader = loader;
    }

    ClassLoader loader() {
        return loader;
    }

    /** Classes and static methods by simple name. */
    Map<String, Object> used() {
        return used;
    }

    /** Adds a class, a package ending in {@code .*}, or a static method. False if there is no such thing. */
    boolean add(String name) {
        int dot = name.lastIndexOf('.');
        if (name.endsWith(".*")) {
            packages.add(0, name.substring(0, dot + 1));
            return true;
        }
        String simple = name.substring(dot + 1);
        Object found = load(name);
        Class<?> owner = found == null && dot > 0 ? load(name.substring(0, dot)) : null;
        if (owner != null) {
            found = Arrays.stream(owner.getMethods())
                    .filter(method -> method.getName().equals(simple) && Modifier.isStatic(method.getModifiers()))
                    .min(Comparator.comparing(Method::toString))
                    .orElse(null);
        }
        if (found != null) {
            used.put(simple, found);
        }
        return found != null;
    }

    boolean isFunction(String name) {
        return used.get(name) instanceof Method;
    }

    @Nullable
    Class<?> type(String simpleName) {
        if (used.get(simpleName) instanceof Class<?> imported) {
            return imported;
        }
        Class<?> type = functions.types().get(simpleName);
        if (type == null && AbstractParser.CLASS_LITERALS.get(simpleName) instanceof Class<?> builtIn) {
            return builtIn;
        }
        for (int i = 0; type == null && i < packages.size() && Character.isUpperCase(simpleName.charAt(0)); i++) {
            type = load(packages.get(i) + simpleName);
        }
        if (type != null) {
            used.put(simpleName, type);
        }
        return type;
    }

    /** By its full name, or that of a nested class written with a dot. */
    @Nullable
    Class<?> load(String name) {
        try {
            return Class.forName(name, false, loader);
        } catch (ClassNotFoundException | LinkageError e) {
            int dot = name.lastIndexOf('.');
            boolean nested = dot > 0 && Character.isUpperCase(name.charAt(name.lastIndexOf('.', dot - 1) + 1));
            return nested ? load(name.substring(0, dot) + "$" + name.substring(dot + 1)) : null;
        }
    }

    List<String> suggestions() {
        return Stream.concat(functions.types().keySet().stream(), COMMON.stream())
                .toList();
    }
}
