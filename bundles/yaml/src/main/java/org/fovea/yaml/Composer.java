package org.fovea.yaml;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourceFile;
import org.fovea.api.source.Spelling;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Parse;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.CollectionStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;

/** Builds the tree from the parser's events, within the limits. No tag is obeyed, so no object is ever constructed. */
final class Composer {
    private static final String MERGE = "<<";

    private final SourceFile file;
    private final Iterator<Event> events;
    private final Map<String, Anchored> anchors = new HashMap<>();
    private int[] codePoints = {};
    private int values;
    private int deepest;

    private record Anchored(YamlNode node, int values, int height) {}

    Composer(SourceFile file) {
        this.file = file;
        LoadSettings settings = LoadSettings.builder()
                .setLabel(file.name())
                .setCodePointLimit(Yaml.MOST_BYTES)
                // The library copies its buffer at each refill, which is quadratic in a long line.
                .setBufferSize(file.text().length() + 1)
                .build();
        this.events = new Parse(settings).parseString(file.text()).iterator();
    }

    YamlNode document() {
        YamlNode root = YamlNode.scalar("", YamlNode.Style.PLAIN, new Place(file, 0));
        try {
            while (events.hasNext()) {
                if (events.next() instanceof NodeEvent start) {
                    YamlNode next = value(start, 0);
                    if (!root.isNull() && !next.isNull()) {
                        throw next.error("several-documents", "a second document starts here, but a file holds one");
                    }
                    root = next.isNull() ? root : next;
                }
            }
            return root;
        } catch (YamlEngineException e) {
            throw new InputException(SyntaxErrors.explain(e, file));
        }
    }

    private YamlNode value(NodeEvent start, int depth) {
        Place place = new Place(file, start.getStartMark().map(Mark::getIndex).orElse(0));
        String anchor = start.getAnchor().map(Object::toString).orElse(null);
        if (start instanceof AliasEvent alias) {
            return alias(alias.getAlias().toString(), place, depth);
        }
        int valuesBefore = values;
        int deepestBefore = deepest;
        deepest = depth;
        count(1, depth, place);
        YamlNode node;
        if (start instanceof ScalarEvent scalar) {
            node = scalar(scalar, place);
        } else {
            refuseTag(((CollectionStartEvent) start).getTag(), place);
            node = start.getEventId() == Event.ID.MappingStart ? mapping(place, depth) : list(place, depth);
        }
        if (anchor != null) {
            anchors.put(anchor, new Anchored(node, values - valuesBefore, deepest - depth));
        }
        deepest = Math.max(deepest, deepestBefore);
        return node;
    }

    private YamlNode alias(String name, Place place, int depth) {
        Anchored anchored = anchors.get(name);
        if (anchored == null) {
            throw new InputException(
                    Diagnostic.error(place.position(), "unknown-alias", "no value before this one is marked &" + name)
                            .suggest(Spelling.didYouMean(name, anchors.keySet())));
        }
        count(anchored.values(), depth + anchored.height(), place);
        return anchored.node();
    }

    private void count(int more, int depth, Place place) {
        values += more;
        deepest = Math.max(deepest, depth);
        if (values > Yaml.MOST_VALUES) {
            throw new InputException(
                    place.position(), "too-large", "a file may hold 500,000 values, those of aliases included");
        }
        if (depth > Yaml.MOST_DEPTH) {
            throw new InputException(place.position(), "too-deep", "values may be nested " + Yaml.MOST_DEPTH + " deep");
        }
    }

    private YamlNode scalar(ScalarEvent event, Place place) {
        boolean text = event.getTag().filter("tag:yaml.org,2002:str"::equals).isPresent();
        if (!text) {
            refuseTag(event.getTag(), place);
        }
        YamlNode.Style style = YamlNode.Style.QUOTED;
        if (event.isLiteral() || event.isFolded()) {
            style = YamlNode.Style.BLOCK;
        } else if (event.isPlain() && !text) {
            style = YamlNode.Style.PLAIN;
        }
        return YamlNode.scalar(event.getValue(), style, place);
    }

    private void refuseTag(Optional<String> tag, Place place) {
        if (tag.isPresent()) {
            throw new InputException(
                    Diagnostic.error(place.position(), "yaml-tag", "YAML reads a leading ! as a tag, and none is known")
                            .suggest("put the value in quotes"));
        }
    }

    private YamlNode list(Place place, int depth) {
        List<YamlNode> items = new ArrayList<>();
        while (events.next() instanceof NodeEvent start) {
            items.add(value(start, depth + 1));
        }
        return YamlNode.list(items, place);
    }

    /** The parser puts a missing value just behind its key's colon, if there is one. */
    private boolean followsColon(NodeEvent missing) {
        if (codePoints.length == 0) {
            codePoints = file.text().codePoints().toArray();
        }
        return codePoints[missing.getStartMark().map(Mark::getIndex).orElse(1) - 1] == ':';
    }

    private YamlNode mapping(Place place, int depth) {
        Map<String, YamlNode> entries = new LinkedHashMap<>();
        List<YamlNode> merged = new ArrayList<>();
        boolean afterValue = false;
        while (events.next() instanceof NodeEvent start) {
            YamlNode key = value(start, depth + 1);
            if (key.isList() || key.isMapping()) {
                throw key.error("yaml-syntax", "a key must be a name", SyntaxErrors.QUOTE);
            }
            NodeEvent second = (NodeEvent) events.next();
            YamlNode value = value(second, depth + 1);
            if (afterValue && value.isNull() && value.written().isEmpty() && !followsColon(second)) {
                // YAML reads {limit: 5,5} as a limit of 5 and a key 5 without a value.
                throw key.error("yaml-syntax", "a comma cuts this off from the value before it", SyntaxErrors.COMMA);
            }
            afterValue = second instanceof ScalarEvent scalar && scalar.isPlain() && !value.isNull();
            if (key.written().equals(MERGE) && !key.isQuoted()) {
                merged.addAll(value.items());
                continue;
            }
            YamlNode earlier = entries.putIfAbsent(key.written(), value.under(key));
            if (earlier != null) {
                throw key.error(
                        "duplicate-key",
                        key.written() + " is given twice, first on line "
                                + earlier.key().position().line());
            }
        }
        merged.forEach(other -> other.entries().forEach(entries::putIfAbsent));
        return YamlNode.mapping(entries, place);
    }
}
