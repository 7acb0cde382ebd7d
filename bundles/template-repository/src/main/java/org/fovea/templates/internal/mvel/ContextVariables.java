package org.fovea.templates.internal.mvel;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.fovea.api.source.TemplateException;
import org.fovea.api.template.ProcessingContext;
import org.jspecify.annotations.Nullable;
import org.mvel2.DataConversion;
import org.mvel2.integration.VariableResolver;
import org.mvel2.integration.impl.BaseVariableResolverFactory;
import org.mvel2.integration.impl.SimpleValueResolver;

/** The variables of one run: {@code $$} names live in the processing context, all others here. */
@SuppressWarnings("serial") // MVEL's interfaces extend Serializable; a run is never serialised.
final class ContextVariables extends BaseVariableResolverFactory {
    private final ProcessingContext context;
    private final Set<String> shared;
    private final Map<String, VariableResolver> resolvers = new HashMap<>();

    /** Names that are shared count as defined from the start, so that an assignment in an inner block lands here. */
    ContextVariables(ProcessingContext context, Run run, Set<String> shared) {
        this.context = context;
        this.shared = shared;
        resolvers.put("CONTEXT", new SimpleValueResolver(context));
        resolvers.put(Run.NAME, new SimpleValueResolver(run));
    }

    @Override
    public boolean isTarget(@Nullable String name) {
        return name != null && (shared.contains(name) || resolvers.containsKey(name));
    }

    @Override
    public boolean isResolveable(@Nullable String name) {
        return isTarget(name);
    }

    @Override
    public VariableResolver getVariableResolver(String name) {
        return isTarget(name) ? resolver(name) : super.getVariableResolver(name);
    }

    @Override
    public VariableResolver createVariable(String name, @Nullable Object value) {
        VariableResolver resolver = resolver(name);
        resolver.setValue(value);
        return resolver;
    }

    @Override
    public VariableResolver createVariable(String name, @Nullable Object value, @Nullable Class<?> type) {
        boolean fits = value == null || type == null || type.isInstance(value);
        return createVariable(name, fits ? value : DataConversion.convert(value, type));
    }

    private VariableResolver resolver(String name) {
        return resolvers.computeIfAbsent(
                name,
                unused -> name.startsWith("$$") || name.startsWith("CONTEXT_")
                        ? new InContext(name, context)
                        : new Local(name));
    }

    /** Has no type, or MVEL would refuse a typed declaration of its name in an inner block. */
    private static class Untyped extends SimpleValueResolver {
        Untyped() {
            super(null);
        }

        @Override
        public @Nullable Class<?> getType() {
            return null;
        }
    }

    private static final class InContext extends Untyped {
        private final String name;
        private final ProcessingContext context;

        InContext(String name, ProcessingContext context) {
            this.name = name;
            this.context = context;
        }

        @Override
        public @Nullable Object getValue() {
            return context.get(name);
        }

        @Override
        public void setValue(@Nullable Object value) {
            context.set(name, value);
        }
    }

    private static final class Local extends Untyped {
        private final String name;
        private boolean set;

        Local(String name) {
            this.name = name;
        }

        @Override
        public @Nullable Object getValue() {
            if (!set) {
                throw new TemplateException(name + " has not been set");
            }
            return super.getValue();
        }

        @Override
        public void setValue(@Nullable Object value) {
            super.setValue(value);
            set = true;
        }
    }
}
