package org.fovea.benchmarks.watch;

import java.nio.charset.StandardCharsets;
import org.drools.kiesession.rulebase.InternalKnowledgeBase;
import org.drools.kiesession.rulebase.KnowledgeBaseFactory;
import org.kie.api.KieBase;
import org.kie.api.KieBaseConfiguration;
import org.kie.api.KieServices;
import org.kie.api.conf.EventProcessingOption;
import org.kie.api.io.ResourceType;
import org.kie.internal.builder.KnowledgeBuilder;
import org.kie.internal.builder.KnowledgeBuilderFactory;
import org.kie.internal.io.ResourceFactory;

/** Generates and compiles rules for stock Drools. */
public final class DroolsRules {
    private static final String PREFIX = """
            package watch;
            import java.util.List;
            import org.fovea.benchmarks.watch.Hits;
            import org.fovea.benchmarks.watch.Reading;
            global Hits hits;
            global int[] nodes;
            declare Reading @role(event) end
            """;

    private DroolsRules() {}

    /** Rule number i reads the entry point named i, and reports the node at that place in the global {@code nodes}. */
    public static KieBase compile(Rule rule, int copies) {
        StringBuilder text = new StringBuilder(PREFIX);
        for (int i = 0; i < copies; i++) {
            text.append("""
                    rule "rule %1$d" when
                      %2$s
                    then
                      hits.add(nodes[%1$d], drools.getKieRuntime().getSessionClock().getCurrentTime());
                    end
                    """.formatted(i, condition(rule).replace("STREAM", "from entry-point \"" + i + "\"")));
        }
        KnowledgeBuilder builder = KnowledgeBuilderFactory.newKnowledgeBuilder();
        builder.add(
                ResourceFactory.newByteArrayResource(text.toString().getBytes(StandardCharsets.UTF_8)),
                ResourceType.DRL);
        if (builder.hasErrors()) {
            throw new IllegalStateException(builder.getErrors().toString());
        }
        KieBaseConfiguration configuration = KieServices.get().newKieBaseConfiguration();
        configuration.setOption(EventProcessingOption.STREAM);
        InternalKnowledgeBase base = KnowledgeBaseFactory.newKnowledgeBase(configuration);
        base.addPackages(builder.getKnowledgePackages());
        return base;
    }

    private static String condition(Rule rule) {
        return switch (rule) {
            case THRESHOLD -> "Reading(value < 30) STREAM";
            case DROP -> """
                    $two : List() from accumulate(Reading($v : value) over window:length(2) STREAM, collectList($v))
                    eval($two.size() == 2 && (Double) $two.get(0) - (Double) $two.get(1) > 50)""";
            case AVERAGE -> """
                    Number(doubleValue < 30)
                      from accumulate(Reading($v : value) over window:time(300s) STREAM, average($v))""";
        };
    }
}
