package org.fovea.tribuo.internal;

import com.google.protobuf.Any;
import java.util.Arrays;
import java.util.List;
import org.tribuo.ImmutableOutputInfo;
import org.tribuo.Prediction;
import org.tribuo.regression.Regressor;
import org.tribuo.regression.ensemble.AveragingCombiner;

/** Without weights, Tribuo's combiner gives the last value and not the mean. Model files name this class. */
public final class MeanCombiner extends AveragingCombiner {
    private static final long serialVersionUID = 1;

    /** Tribuo calls this by reflection. */
    public static MeanCombiner deserializeFromProto(int version, String className, Any message) {
        return new MeanCombiner();
    }

    @Override
    public Prediction<Regressor> combine(
            ImmutableOutputInfo<Regressor> outputs, List<Prediction<Regressor>> predictions) {
        float[] weights = new float[predictions.size()];
        Arrays.fill(weights, 1);
        return combine(outputs, predictions, weights);
    }
}
