package org.fovea.rules.internal.expression;

import java.lang.reflect.Array;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.fovea.api.functions.Functions;
import org.fovea.api.source.SourcePosition;
import org.fovea.api.source.Spelling;
import org.fovea.api.source.TemplateException;
import org.fovea.rules.internal.type.Basic;
import org.fovea.rules.internal.type.Conversion;
import org.fovea.rules.internal.type.Failure;
import org.fovea.rules.internal.type.Saved;
import org.fovea.rules.internal.type.ValueType;
import org.fovea.rules.internal.type.Values;
import org.jspecify.annotations.Nullable;

/** Calls of models, and of the static methods of function libraries. These take and give plain data only. */
final class Libraries {
    private static final ValueType LIST = new ValueType.ListOf(Basic.ANY);
    private static final ValueType MAP = new ValueType.MapOf(Basic.ANY, Basic.ANY);

    private Libraries() {}

    private static Functions functions(Vocabulary vocabulary) {
        if (vocabulary.functions() == null) {
            throw new Mistake("restricted-call", "only the built-in functions may be called here", null);
        }
        return vocabulary.functions();
    }

    static Term model(Vocabulary vocabulary, String name, List<Term> arguments, Supplier<SourcePosition> place) {
        Functions functions = functions(vocabulary);
        if (arguments.isEmpty() || !Basic.STRING.accepts(arguments.get(0).type())) {
            throw Mistake.ofType(name + " takes the name of a model or table first");
        }
        String model = arguments.get(0).constantText();
        if (model != null && vocabulary.checksModels()) {
            functions.requireModel(model, place.get());
        }
        ValueType type = switch (name) {
            case "predict" -> Basic.FLOAT;
            case "classify" -> Basic.STRING;
            case "modelVersion" -> Basic.INTEGER;
            case "recommend" -> LIST;
            default -> Basic.ANY;
        };
        return Term.of(type, environment -> {
            List<?> values = Saved.list(Values.plain(Operators.evaluate(arguments, environment)));
            return Conversion.to(type, functions.modelsAt(environment.time()).call(name, values));
        });
    }

    static Term call(Vocabulary vocabulary, String library, String name, List<Term> arguments) {
        Map<String, Class<?>> types = functions(vocabulary).types();
        Class<?> owner = types.get(library);
        if (owner == null) {
            throw new Mistake(
                    "unknown-class",
                    "no function library offers " + library,
                    Spelling.didYouMean(library, types.keySet()));
        }
        List<Method> offered =
                Stream.of(owner.getMethods()).filter(Libraries::isCallable).toList();
        List<String> names = offered.stream().map(Method::getName).toList();
        if (!names.contains(name)) {
            throw new Mistake(
                    "unknown-function",
                    library + " has no function " + name + " over plain data",
                    Spelling.didYouMean(name, names));
        }
        Method method = offered.stream()
                .filter(candidate -> candidate.getName().equals(name) && distance(candidate, arguments) >= 0)
                .min(Comparator.comparingInt((Method candidate) -> distance(candidate, arguments))
                        .thenComparing(Method::toString))
                .orElseThrow(() -> Mistake.ofType(library + "." + name + " does not take "
                        + Builtins.listed(arguments.stream().map(Term::type))));
        ValueType result = Objects.requireNonNull(typeOf(method.getReturnType()));
        return Term.of(
                result,
                environment -> Conversion.to(result, invoke(method, Operators.evaluate(arguments, environment))));
    }

    private static boolean isCallable(Method method) {
        return Modifier.isStatic(method.getModifiers())
                && typeOf(method.getReturnType()) != null
                && Stream.of(method.getParameterTypes()).allMatch(type -> typeOf(type) != null);
    }

    private static @Nullable ValueType typeOf(Class<?> type) {
        if (type.isArray()) {
            ValueType element = typeOf(type.getComponentType());
            return element == null ? null : new ValueType.ListOf(element);
        }
        return switch (type.getName()) {
            case "double", "java.lang.Double", "java.lang.Number" -> Basic.FLOAT;
            case "long", "int", "java.lang.Long", "java.lang.Integer" -> Basic.INTEGER;
            case "boolean", "java.lang.Boolean" -> Basic.BOOLEAN;
            case "java.lang.String" -> Basic.STRING;
            case "java.lang.Object" -> Basic.ANY;
            case "java.util.List", "java.util.Collection", "java.lang.Iterable" -> LIST;
            case "java.util.Map" -> MAP;
            default -> null;
        };
    }

    /** How many arguments need converting, or -1 if the method does not take them. */
    private static int distance(Method method, List<Term> arguments) {
        int fixed = method.getParameterCount() - (method.isVarArgs() ? 1 : 0);
        if (method.isVarArgs() ? arguments.size() < fixed : arguments.size() != fixed) {
            return -1;
        }
        int distance = method.isVarArgs() ? 1 : 0;
        for (int i = 0; i < arguments.size(); i++) {
            Class<?> parameter = method.getParameterTypes()[Math.min(i, fixed)];
            ValueType wanted = Objects.requireNonNull(typeOf(i < fixed ? parameter : parameter.getComponentType()));
            if (!wanted.accepts(arguments.get(i).type())) {
                return -1;
            }
            distance += wanted.equals(arguments.get(i).type()) ? 0 : 1;
        }
        return distance;
    }

    private static @Nullable Object invoke(Method method, List<?> values) {
        Class<?>[] parameters = method.getParameterTypes();
        @Nullable Object[] arguments = new Object[parameters.length];
        for (int i = 0; i < parameters.length; i++) {
            boolean rest = method.isVarArgs() && i == parameters.length - 1;
            arguments[i] =
                    argument(parameters[i], Values.plain(rest ? values.subList(i, values.size()) : values.get(i)));
        }
        try {
            return method.invoke(null, arguments);
        } catch (InvocationTargetException e) {
            throw new Failure(
                    TemplateException.at(SourcePosition.of(method.getName()), e).problem());
        } catch (IllegalAccessException e) {
            throw new Failure(method.getName() + " is not public");
        }
    }

    private static @Nullable Object argument(Class<?> parameter, @Nullable Object plain) {
        Object value = Conversion.to(Objects.requireNonNull(typeOf(parameter)), plain);
        if (value == null && parameter.isPrimitive()) {
            throw new Failure("an argument has no value");
        }
        if (parameter.isArray() && value instanceof List<?> members) {
            Object array = Array.newInstance(parameter.getComponentType(), members.size());
            for (int i = 0; i < members.size(); i++) {
                Array.set(array, i, argument(parameter.getComponentType(), members.get(i)));
            }
            return array;
        }
        boolean narrow = parameter == int.class || parameter == Integer.class;
        return narrow && value instanceof Long whole ? Integer.valueOf(Math.toIntExact(whole)) : value;
    }
}
