package org.fovea.learning.internal.model;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.fovea.api.functions.Model;
import org.fovea.api.functions.Prediction;
import org.fovea.api.learning.Parameters;
import org.fovea.api.source.Document;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SavedText;
import org.fovea.api.source.SourcePosition;
import org.fovea.api.source.TemplateException;
import org.fovea.learning.internal.shared.Json;
import org.jspecify.annotations.Nullable;

/**
 * What a model's file says: JSON with a format version.
 *
 * @param training how it was made, for people and for evaluation; absent in a file written by hand
 */
public record ModelFile(
        String name, int version, String kind, List<String> features, Parameters training, Parameters parameters) {
    private static final String FORMAT = "foveaModel";
    private static final int FORMAT_VERSION = 1;
    private static final Pattern NAME = Pattern.compile("[\\p{L}\\p{N}_][\\p{L}\\p{N}_.-]{0,99}");

    public ModelFile {
        if (!isName(name)) {
            throw new IllegalArgumentException("a name has up to 100 letters, digits, dots, hyphens and underscores");
        }
        if (features.isEmpty() || Set.copyOf(features).size() < features.size()) {
            throw new IllegalArgumentException("features must name each input once");
        }
        features = List.copyOf(features);
    }

    public static boolean isName(String text) {
        return NAME.matcher(text).matches();
    }

    public static ModelFile of(
            String name, int version, String kind, List<String> features, Map<String, ?> parameters) {
        return new ModelFile(
                name,
                version,
                kind,
                features,
                new Parameters("training", null),
                new Parameters("parameters", parameters));
    }

    /** Throws an InputException. */
    public static ModelFile read(Document file) {
        Parameters whole = new Parameters("", Json.read(file));
        try {
            if (!whole.isPresent() || !whole.get(FORMAT).isPresent()) {
                throw new IllegalArgumentException("it has no member " + FORMAT + ", so it is no model file");
            }
            if (whole.get(FORMAT).number() != FORMAT_VERSION) {
                throw new IllegalArgumentException("this release reads only format " + FORMAT_VERSION);
            }
            double version = whole.get("version").number();
            if (version < 0 || version != (int) version) {
                throw whole.get("version").mustBe("a whole number from 1");
            }
            return new ModelFile(
                    whole.get("name").text(),
                    (int) version,
                    whole.get("kind").text(),
                    whole.get("features").texts(),
                    whole.get("training"),
                    whole.get("parameters"));
        } catch (IllegalArgumentException e) {
            throw faulty(file.name(), e);
        }
    }

    /** Whether a file is meant as a model, however faulty. */
    public static boolean seemsOne(Document file) {
        return SavedText.decode(file.content()).contains('"' + FORMAT + '"');
    }

    public static InputException faulty(String file, RuntimeException cause) {
        return new InputException(
                SourcePosition.of(file),
                "bad-model",
                "this model cannot be used: " + Objects.requireNonNullElse(cause.getMessage(), "it is damaged"));
    }

    public ModelFile withVersion(int other) {
        return new ModelFile(name, other, kind, features, training, parameters);
    }

    public ModelFile withTraining(Map<String, ?> how) {
        return new ModelFile(name, version, kind, features, new Parameters("training", how), parameters);
    }

    public Model toModel(Function<List<?>, Prediction> function, boolean pure) {
        return new FunctionModel(name, version, kind, features, function, pure);
    }

    public Document toDocument(String file) {
        Map<String, @Nullable Object> whole = new LinkedHashMap<>();
        whole.put(FORMAT, FORMAT_VERSION);
        whole.put("name", name);
        whole.put("version", version);
        whole.put("kind", kind);
        whole.put("features", features);
        if (training.isPresent()) {
            whole.put("training", training.data());
        }
        whole.put("parameters", parameters.data());
        return new Document(file, Json.write(whole));
    }

    private record FunctionModel(
            String name,
            int version,
            String kind,
            List<String> features,
            Function<List<?>, Prediction> function,
            boolean isPure)
            implements Model {
        @Override
        public Prediction apply(List<?> values) {
            try {
                return function.apply(values);
            } catch (TemplateException e) {
                throw new TemplateException("\"" + name + "\" cannot answer: " + e.problem());
            } catch (RuntimeException e) {
                throw new TemplateException("\"" + name + "\" cannot answer: " + e);
            }
        }
    }
}
