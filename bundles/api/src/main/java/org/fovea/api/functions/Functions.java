package org.fovea.api.functions;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.function.ToLongFunction;
import org.fovea.api.model.Area;
import org.fovea.api.model.AreaRegistration;
import org.fovea.api.model.CollisionAction;
import org.fovea.api.model.CollisionTuple;
import org.fovea.api.model.Indication;
import org.fovea.api.model.MeasurementEvent;
import org.fovea.api.model.TimeFrame;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.fovea.api.source.TemplateException;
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
    private final Map<String, Class<?>> owners = new HashMap<>();
    private final Map<String, WindowFunction> windowFunctions = new LinkedHashMap<>();
    private final Map<String, ValueCodec<?>> codecs = new HashMap<>();
    private final Set<ClassLoader> loaders = new LinkedHashSet<>();
    private final List<FunctionLibrary> libraries;
    private final Models models;
    private final Set<String> required = new ConcurrentSkipListSet<>();
    private final Map<String, Optional<Model>> defaults = new ConcurrentHashMap<>();

    /** With no models but the libraries' own. */
    public Functions(List<? extends FunctionLibrary> libraries) {
        this(libraries, Models.NONE);
    }

    public Functions(List<? extends FunctionLibrary> libraries, Models models) {
        this.libraries = List.copyOf(libraries);
        this.models = models;
        MODEL.forEach(type -> types.put(type.getSimpleName(), type));
        loaders.add(Functions.class.getClassLoader());
        for (FunctionLibrary library : libraries) {
            loaders.add(library.getClass().getClassLoader());
            library.types().forEach(type -> types.putIfAbsent(type.getSimpleName(), type));
            library.bareTypes().forEach(this::addBareFunctions);
            library.windowFunctions().forEach(function -> windowFunctions.putIfAbsent(function.name(), function));
            library.codecs().forEach(codec -> codecs.putIfAbsent(codec.type().getName(), codec));
        }
    }

    private void addBareFunctions(Class<?> type) {
        for (Method method : type.getMethods()) {
            if (Modifier.isStatic(method.getModifiers())) {
                owners.putIfAbsent(method.getName(), type);
            }
        }
    }

    /** The class of a function that may be called by its name alone, or null. */
    public @Nullable Class<?> ownerOf(String function) {
        return windowFunctions.containsKey(function) ? null : owners.get(function);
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

    public Models models() {
        return models;
    }

    /** The version in force at an event time, or else a library's default, or null. */
    public @Nullable Model findModel(String name, long time) {
        Model deployed = models.at(name, time);
        return deployed != null
                ? deployed
                : defaults.computeIfAbsent(name, this::defaultModel).orElse(null);
    }

    /** The model functions as they answer at an event time. */
    public ModelCalls modelsAt(long time) {
        return name -> {
            Model model = findModel(name, time);
            if (model == null) {
                throw new TemplateException(ModelUse.missing(name));
            }
            return model;
        };
    }

    /** A model for phase 1, which must find the same answers when it takes its events in again. */
    public Model pureModel(String name, long time) {
        Model model = modelsAt(time).model(name);
        if (!model.isPure()) {
            throw new TemplateException(ModelUse.uncached(name));
        }
        return model;
    }

    /** Throws an InputException unless a model or table of this name has come, at whatever time. */
    public void requireModel(String name, SourcePosition position) {
        required.add(name);
        if (models.changes().stream().noneMatch(change -> change.name().equals(name))) {
            requireModels(List.of(new ModelUse(name, 0, 0, position)), ModelChange.ALWAYS);
        }
    }

    /** The versions in force at an event time, of the names that {@link #requireModel} was given. */
    public Map<String, Integer> versionsAt(long time) {
        Map<String, Integer> versions = new TreeMap<>();
        for (String name : required) {
            try {
                Optional.ofNullable(findModel(name, time)).ifPresent(model -> versions.put(name, model.version()));
            } catch (TemplateException e) {
                // A call that needed it has reported this.
            }
        }
        return versions;
    }

    /** Throws an InputException unless all these places can use the versions that came last. */
    public void requireModels(List<ModelUse> uses) {
        requireModels(
                uses,
                name -> models.changes().stream()
                        .filter(change -> change.name().equals(name) && change.file() != null)
                        .mapToLong(ModelChange::time)
                        .max()
                        .orElse(ModelChange.ALWAYS));
    }

    /** Throws an InputException unless all these places can use the versions in force at an event time. */
    public void requireModels(List<ModelUse> uses, long time) {
        requireModels(uses, name -> time);
    }

    private void requireModels(List<ModelUse> uses, ToLongFunction<String> time) {
        List<Diagnostic> mistakes = uses.stream()
                .flatMap(use -> use.mistake(findModel(use.name(), time.applyAsLong(use.name()))).stream())
                .toList();
        if (!mistakes.isEmpty()) {
            throw new InputException(mistakes);
        }
    }

    private Optional<Model> defaultModel(String name) {
        return libraries.stream()
                .flatMap(library -> library.models().stream())
                .filter(model -> model.name().equals(name))
                .findFirst();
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
