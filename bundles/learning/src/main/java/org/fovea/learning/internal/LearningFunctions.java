package org.fovea.learning.internal;

import java.util.List;
import org.fovea.api.functions.FunctionLibrary;
import org.fovea.api.functions.Model;
import org.fovea.api.functions.WindowFunction;
import org.fovea.learning.internal.fire.Fire;
import org.fovea.learning.internal.fire.FireGroup;
import org.fovea.learning.internal.fire.FireModels;
import org.fovea.learning.internal.fire.FireSamples;
import org.fovea.learning.internal.fire.Rhythm;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Component;

/** The functions, window aggregates and default models of learning. Every run makes this, so it reads nothing early. */
@Component
public final class LearningFunctions implements FunctionLibrary {
    private @Nullable List<Model> models;

    @Override
    public List<Class<?>> types() {
        return List.of(Learning.class, Fire.class, FireGroup.class, FireSamples.class);
    }

    @Override
    public List<Class<?>> bareTypes() {
        return List.of(Learning.class);
    }

    @Override
    public List<WindowFunction> windowFunctions() {
        return List.of(Rhythm.LAST_CHANGE, Rhythm.SPACING);
    }

    @Override
    public synchronized List<Model> models() {
        if (models == null) {
            models = FireModels.defaults();
        }
        return models;
    }
}
