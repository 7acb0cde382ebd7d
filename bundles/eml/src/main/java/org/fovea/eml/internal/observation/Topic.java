package org.fovea.eml.internal.observation;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fovea.eml.internal.xml.Element;

/** A topic of WS-Notification, as {@code {namespace}path}. */
public final class Topic {
    public static final String SIMPLE = "http://docs.oasis-open.org/wsn/t-1/TopicExpression/Simple";
    public static final String CONCRETE = "http://docs.oasis-open.org/wsn/t-1/TopicExpression/Concrete";

    private static final Pattern NAME = Pattern.compile("(?:([^\\s:/*|]+):)?([^\\s:/*|][^\\s:*|]*)");

    private Topic() {}

    /** Reads a {@code Topic} or a {@code TopicExpression}. */
    public static String read(Element element) {
        String dialect = element.attribute("Dialect").orElse(SIMPLE);
        if (!dialect.equals(SIMPLE) && !dialect.equals(CONCRETE)) {
            throw element.error("unknown-topic-dialect", "the topic dialect " + dialect + " is not supported");
        }
        Matcher name = NAME.matcher(element.simpleText());
        if (!name.matches()) {
            throw element.error("bad-topic", Element.quote(element.text()) + " is not the name of one topic");
        }
        String namespace = name.group(1) == null ? "" : element.prefixes().get(name.group(1));
        if (namespace == null) {
            throw element.error("bad-topic", "the prefix " + name.group(1) + " is not declared");
        }
        return "{" + namespace + "}" + name.group(2);
    }

    /** A name without a prefix stands for that name in any namespace. */
    public static boolean matches(String wanted, String topic) {
        boolean anyNamespace = namespace(wanted).isEmpty() || namespace(topic).isEmpty();
        return anyNamespace ? path(wanted).equals(path(topic)) : wanted.equals(topic);
    }

    public static String namespace(String topic) {
        return topic.isEmpty() ? "" : topic.substring(1, topic.lastIndexOf('}'));
    }

    public static String path(String topic) {
        return topic.substring(topic.lastIndexOf('}') + 1);
    }
}
