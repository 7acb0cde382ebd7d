package org.fovea.cluster.internal.template;

import java.util.List;
import java.util.function.Supplier;
import org.fovea.api.functions.Model;
import org.fovea.api.functions.ModelChange;
import org.fovea.api.functions.Models;
import org.jspecify.annotations.Nullable;

/**
 * The models of the call that this thread works on. A template is compiled once, while calls with older and newer
 * models may overlap.
 */
final class CurrentModels implements Models {
    private static final ThreadLocal<Models> CURRENT = ThreadLocal.withInitial(() -> Models.NONE);

    static <T> T with(Models models, Supplier<T> work) {
        CURRENT.set(models);
        try {
            return work.get();
        } finally {
            CURRENT.remove();
        }
    }

    @Override
    public @Nullable Model at(String name, long time) {
        return CURRENT.get().at(name, time);
    }

    @Override
    public List<ModelChange> changes() {
        return CURRENT.get().changes();
    }
}
