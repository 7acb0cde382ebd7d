package org.fovea.api.functions;

import java.net.URL;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.fovea.api.model.Area;
import org.fovea.api.model.AreaRegistration;
import org.fovea.api.model.CollisionAction;
import org.fovea.api.model.CollisionTuple;
import org.fovea.api.model.Indication;
import org.fovea.api.model.MeasurementEvent;
import org.fovea.api.model.TimeFrame;
import org.jspecify.annotations.Nullable;

/** The libraries that a template was compiled against, as one. Where names clash, the earlier library wins. */
public final class Functions {
    private static final List<Class<?>> MODEL = List.of(
            Area.class,
            AreaRegistration.class,
            CollisionAction.class,
            CollisionTuple.class,
            Indication.class,
            MeasurementEvent.class,
            TimeFrame.class);

    private final Map<String, Class<?>> types = new LinkedHashMap<>();
    private final Map<String, WindowFunction> windowFunctions = new LinkedHashMap<>();
    private final Map<String, ValueCodec<?>> codecs = new HashMap<>();
    private final Set<ClassLoader> loaders = new LinkedHashSet<>();

    public Functions(List<? extends FunctionLibrary> libraries) {
        MODEL.forEach(type -> types.put(type.getSimpleName(), type));
        loaders.add(Functions.class.getClassLoader());
        for (FunctionLibrary library : libraries) {
            loaders.add(library.getClass().getClassLoader());
            library.types().forEach(type -> types.putIfAbsent(type.getSimpleName(), type));
            library.windowFunctions().forEach(function -> windowFunctions.putIfAbsent(function.name(), function));
            library.codecs().forEach(codec -> codecs.putIfAbsent(codec.type().getName(), codec));
        }
    }

    /** The types to import for a template, the model's included, by simple name. */
    public Map<String, Class<?>> types() {
        return Collections.unmodifiableMap(types);
    }

    public Map<String, WindowFunction> windowFunctions() {
        return Collections.unmodifiableMap(windowFunctions);
    }

    public @Nullable ValueCodec<?> codec(String className) {
        return codecs.get(className);
    }

    /** A new loader that sees an engine's classes first, then this API's and the libraries'. */
    public ClassLoader classLoader(ClassLoader engine) {
        return new ClassLoader(engine) {
            @Override
            protected Class<?> findClass(String name) throws ClassNotFoundException {
                ClassNotFoundException missing = null;
                for (ClassLoader loader : loaders) {
                    try {
                        return loader.loadClass(name);
                    } catch (ClassNotFoundException e) {
                        missing = e;
                    }
                }
                throw new ClassNotFoundException(name, missing);
            }

            @Override
            protected @Nullable URL findResource(String name) {
                return loaders.stream()
                        .map(loader -> loader.getResource(name))
                        .filter(Objects::nonNull)
                        .findFirst()
                        .orElse(null);
            }
        };
    }
}
