package org.fovea.desk.internal.forms;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.fovea.api.source.InputException;
import org.fovea.desk.internal.data.Fields;
import org.fovea.desk.internal.data.Json;
import org.fovea.rules.model.Application;
import org.fovea.rules.model.Block;
import org.fovea.rules.model.PreparedBinding;
import org.fovea.rules.model.Rule;
import org.fovea.rules.model.RuleBook;
import org.fovea.rules.model.RuleSpace;
import org.jspecify.annotations.Nullable;

/** All that the managers of a space edit: business patterns and actions, prepared bindings and rule templates. */
public final class BlocksForm {
    private static final String PATTERNS = "businessPatterns";
    private static final String ACTIONS = "businessActions";
    private static final String PREPARED = "prepared";
    private static final String TEMPLATES = "templates";
    private static final Map<String, String> LISTS =
            Map.of(PATTERNS, "patterns", ACTIONS, "actions", PREPARED, PREPARED, TEMPLATES, TEMPLATES);
    private static final Pattern PLACE =
            Pattern.compile("(businessPatterns|businessActions|prepared|templates)\\.([^.]*)\\.?(.*)");

    private BlocksForm() {}

    /** To the form that a file has. */
    public static Map<String, @Nullable Object> read(Fields form) {
        form.only(
                "version",
                "patterns",
                "actions",
                PREPARED,
                TEMPLATES,
                "edited",
                "problems",
                "patternDefinitions",
                "actionDefinitions");
        Map<String, @Nullable Object> blocks = new LinkedHashMap<>();
        blocks.put(PATTERNS, byId(form, "patterns", block -> BlockForm.read(block, "pattern")));
        blocks.put(ACTIONS, byId(form, "actions", block -> BlockForm.read(block, "action")));
        blocks.put(
                PREPARED,
                form.objects(PREPARED).stream()
                        .map(pair -> Json.object(
                                "if", pair.only("pattern", "action", "inputs").text("pattern"),
                                "do", pair.text("action"),
                                "with", ValueForm.readAll(pair.object("inputs"))))
                        .toList());
        blocks.put(TEMPLATES, byId(form, TEMPLATES, BlocksForm::template));
        return blocks;
    }

    public static Map<String, Object> write(Application application, RuleSpace space, RuleBook.Space stored) {
        Fields blocks = Fields.of(stored.blocks());
        Fields templates = blocks.object(TEMPLATES);
        return Json.object(
                "version", stored.blocksVersion(),
                "edited", stored.edited(),
                "patterns", blocks(blocks.object(PATTERNS), "pattern", space.patterns()),
                "actions", blocks(blocks.object(ACTIONS), "action", space.actions()),
                "prepared",
                        blocks.objects(PREPARED).stream()
                                .map(BlocksForm::prepared)
                                .toList(),
                "templates",
                        templates
                                .names()
                                .map(id -> Rule.of(
                                        id, Json.with(templates.object(id).members(), "space", space.id())))
                                .map(template -> CatalogView.template(space, template))
                                .toList(),
                "patternDefinitions", DefinitionView.patterns(application, space),
                "actionDefinitions",
                        DefinitionView.definitions(space.actionDefinitions().values()));
    }

    /** Places the mistakes in blocks by the paths of their form. */
    public static List<Map<String, Object>> problems(InputException refusal, Fields form) {
        return refusal.diagnostics().stream()
                .map(mistake -> Problems.of(mistake, path(mistake.position().file(), form)))
                .toList();
    }

    private static String path(String ofFile, Fields form) {
        Matcher place = PLACE.matcher(Problems.dotted(ofFile));
        if (!place.find()) {
            return "";
        }
        String list = LISTS.getOrDefault(place.group(1), PREPARED);
        List<Fields> items = form.objects(list);
        int index = IntStream.range(0, items.size())
                .filter(i -> items.get(i).optionalText("id").orElse("" + i).equals(place.group(2)))
                .findFirst()
                .orElse(-1);
        if (index < 0) {
            return list;
        }
        String rest = switch (list) {
            case TEMPLATES -> Problems.path(place.group(3), items.get(index));
            case PREPARED -> Problems.path(place.group(3), items.get(index)).replaceFirst("^do$", "action");
            default ->
                place.group(3)
                        .replaceFirst("^text$", "wording")
                        .replaceFirst("^(pattern|action)$", "definition")
                        .replaceFirst("^fixed", "inputs");
        };
        return list + "." + index + (rest.isEmpty() ? "" : "." + rest);
    }

    private static Map<String, Object> byId(Fields form, String list, Function<Fields, Object> reader) {
        Map<String, Object> all = new LinkedHashMap<>();
        for (Fields item : form.objects(list)) {
            if (!item.text("id").matches("\\p{L}[\\p{L}\\d_-]{0,99}")) {
                throw item.bad("id", "a letter and up to 99 letters, digits, _ and -");
            }
            if (all.put(item.text("id"), reader.apply(item)) != null) {
                throw item.bad("id", "one that no other of the " + list + " has");
            }
        }
        return all;
    }

    private static Map<String, Object> template(Fields template) {
        template.only("id", "name", "description", "pattern", "inputs", "bindings", "open");
        Fields preset = template;
        for (String path : template.texts("open")) {
            preset = preset.without(path);
        }
        return Json.with(
                RuleForm.structure(preset),
                "name",
                template.optionalText("name").orElse(null));
    }

    private static List<Map<String, Object>> blocks(Fields written, String kind, Map<String, Block> inForce) {
        return written.names()
                .map(id -> BlockForm.write(id, written.object(id), kind, Optional.ofNullable(inForce.get(id))))
                .toList();
    }

    /** Read as the rule that it suggests, since it may be one that the space has had to leave out. */
    private static Map<String, Object> prepared(Fields pair) {
        Rule rule = Rule.of(
                PREPARED,
                Json.object(
                        "space", PREPARED,
                        "if", pair.value("if").orElse(null),
                        "then", Json.with(pair.members(), "if", null)));
        return CatalogView.prepared(new PreparedBinding(
                rule.pattern(),
                rule.bindings().get(0).action(),
                rule.bindings().get(0).inputs()));
    }
}
