package org.fovea.eml.internal.spatial;

import java.util.Map;
import org.fovea.api.eml.CustomSelectFunction;
import org.fovea.api.eml.CustomView;
import org.fovea.api.eml.EmlLibrary;
import org.osgi.service.component.annotations.Component;

/** The select function {@code ConvexHull} and the view {@code SpatialView}. */
@Component
public final class SpatialLibrary implements EmlLibrary {
    @Override
    public Map<String, Factory<CustomView>> views() {
        return Map.of("SpatialView", SpatialView::new);
    }

    @Override
    public Map<String, Factory<CustomSelectFunction>> selectFunctions() {
        return Map.of("ConvexHull", ConvexHull::new, "SelectConvexHull", ConvexHull::new);
    }
}
