package org.fovea.api.functions;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The versions of the models and tables of one run or server, by event time. Any thread. */
public interface Models {
    Models NONE = new Models() {
        @Override
        public @Nullable Model at(String name, long time) {
            return null;
        }

        @Override
        public List<ModelChange> changes() {
            return List.of();
        }
    };

    /** The highest version that has come and not gone by that time, or null. */
    @Nullable
    Model at(String name, long time);

    /** In order of time. The same instance for as long as nothing changes. */
    List<ModelChange> changes();
}
