package org.fovea.learning.internal.fire;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.fovea.api.functions.Model;
import org.fovea.api.functions.Prediction;
import org.fovea.api.knowledge.Knowledge;
import org.fovea.api.learning.Examples;
import org.fovea.api.learning.Setting;
import org.fovea.api.learning.Trainer;
import org.fovea.api.source.Document;
import org.fovea.learning.internal.kinds.NetworkTrainer;
import org.fovea.learning.internal.model.ModelFile;
import org.fovea.learning.internal.shared.YamlSetting;
import org.fovea.learning.internal.table.Rows;
import org.fovea.learning.internal.table.TableReader;
import org.fovea.yaml.Yaml;
import org.jspecify.annotations.Nullable;

/** The defaults of fire-detection.sptl. The build runs {@link #main} to train the network. */
public final class FireModels {
    private static final List<String> FEATURES = List.of("smoke", "temperature", "co");
    private static final String TRAINED = "fire.json";
    private static final long SEED = 1;

    // The samples and the weights are those of Bao et al. 2003, as Saelens 2013 gives them.
    private static final double[] TEMPERATURES = {0.2, 0.2, 0.2, 0.2, 0.2, 0.1, 0.1, 0.5, 0.5, 0.8, 0.7};
    private static final List<List<Double>> HIDDEN_WEIGHTS = List.of(
            List.of(2.7998, -0.1424, 0.3836), List.of(-0.8670, 2.0763, 1.1122), List.of(-0.2689, 2.6346, -0.5426));
    private static final List<List<Double>> OUTPUT_WEIGHTS = List.of(List.of(0.5442, -2.1063, 0.0204));

    private FireModels() {}

    /** Trains the network, and writes it beside this class in the given folder of classes. */
    public static void main(String[] arguments) throws IOException {
        Path file = Path.of(arguments[0], FireModels.class.getPackageName().split("\\.", -1))
                .resolve(TRAINED);
        Files.write(file, train(SEED).toDocument(TRAINED).content());
    }

    public static ModelFile train(long seed) {
        Trainer trainer = new NetworkTrainer();
        Setting options = YamlSetting.of(Yaml.of(trainer.options(), "options"));
        return ModelFile.of("fire", 0, trainer.name(), FEATURES, trainer.train(samples(), options, seed));
    }

    /** Smoke alone is no fire. With as much carbon monoxide it is one, from 0.3 on. */
    public static Examples samples() {
        List<List<Object>> rows = new ArrayList<>();
        List<Object> targets = new ArrayList<>();
        for (int tenths = 0; tenths <= 10; tenths++) {
            double level = tenths / 10.0;
            rows.add(List.of(level, 0.2, 0.0));
            targets.add(0.0);
            rows.add(List.of(level, TEMPERATURES[tenths], level));
            targets.add(tenths < 3 ? 0 : level);
        }
        return new Examples(Trainer.Task.REGRESS, FEATURES, rows, targets);
    }

    public static List<Model> defaults() {
        Map<String, Object> published = Map.of(
                "layers",
                List.of(
                        Map.of("weights", HIDDEN_WEIGHTS, "activation", "none"),
                        Map.of("weights", OUTPUT_WEIGHTS, "activation", "none")));
        return List.of(
                network(ModelFile.read(trained())),
                network(ModelFile.of("fire-published", 0, "network", FEATURES, published)),
                expertTable());
    }

    private static Model network(ModelFile file) {
        return file.toModel(new NetworkTrainer().load(file.parameters(), FEATURES.size()), true);
    }

    private static Model expertTable() {
        Examples samples = samples();
        List<List<@Nullable Object>> cells = new ArrayList<>();
        for (int i = 0; i < samples.rows().size(); i++) {
            cells.add(new ArrayList<>(samples.rows().get(i)));
            cells.get(i).add(samples.targets().get(i));
        }
        List<String> columns =
                Stream.concat(FEATURES.stream(), Stream.of("probability")).toList();
        Rows rows = new Rows("fire-expert", FEATURES, new Knowledge.Table(columns, cells));
        return ModelFile.of("fire-expert", 0, TableReader.CACHED, FEATURES, Map.of())
                .toModel(key -> Prediction.of(rows.find(key)), true);
    }

    private static Document trained() {
        try (InputStream in = Objects.requireNonNull(FireModels.class.getResourceAsStream(TRAINED), TRAINED)) {
            return new Document(TRAINED, in.readAllBytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
