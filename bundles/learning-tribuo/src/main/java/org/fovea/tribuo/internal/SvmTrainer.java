package org.fovea.tribuo.internal;

import java.util.List;
import java.util.Map;
import libsvm.svm;
import org.fovea.api.learning.Examples;
import org.fovea.api.learning.Named;
import org.fovea.api.learning.Setting;
import org.fovea.api.learning.Trainer;
import org.osgi.service.component.annotations.Component;
import org.tribuo.Model;
import org.tribuo.classification.Label;
import org.tribuo.classification.libsvm.LibSVMClassificationTrainer;
import org.tribuo.classification.libsvm.SVMClassificationType;
import org.tribuo.common.libsvm.KernelType;
import org.tribuo.common.libsvm.SVMParameters;

/** A support vector machine, from LIBSVM. Tribuo's LIBLINEAR models are stored by Java serialisation, so they are not used. */
@Component(service = Trainer.class, property = Named.PROPERTY + "=svm")
public final class SvmTrainer extends TribuoTrainer {
    static {
        // It prints its progress to standard output.
        svm.svm_set_print_string_function(progress -> {});
    }

    @Override
    public String name() {
        return "svm";
    }

    @Override
    public List<Task> tasks() {
        return List.of(Task.CLASSIFY);
    }

    @Override
    public Map<String, String> options() {
        return Map.of("kernel", "rbf", "cost", "1", "gamma", "0", "scale", "true");
    }

    @Override
    Encoding encoding(Examples examples, Setting options) {
        return scaled(examples, options);
    }

    @Override
    Model<?> fit(Datasets data, Examples examples, Setting options, long seed) {
        SVMParameters<Label> parameters = new SVMParameters<>(
                new SVMClassificationType(SVMClassificationType.SVMMode.C_SVC),
                options.require("kernel").oneOf("rbf", "linear").equals("rbf") ? KernelType.RBF : KernelType.LINEAR);
        double gamma = options.require("gamma").number(0, 1e6);
        parameters.setGamma(gamma > 0 ? gamma : 1.0 / examples.features().size());
        parameters.setCost(options.require("cost").number(1e-6, 1e6));
        return new LibSVMClassificationTrainer(parameters, seed).train(data.labelled(examples));
    }
}
