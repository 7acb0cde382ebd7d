package org.fovea.rules.model;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The workspace for one business task. Its maps are by id, in the order written.
 *
 * @param patternDefinitions what its business patterns may be made from, with all their inputs and signals
 * @param actionDefinitions likewise for its business actions
 */
public record RuleSpace(
        String id,
        String name,
        String description,
        Map<String, Block> patternDefinitions,
        Map<String, Block> actionDefinitions,
        Map<String, Block> patterns,
        Map<String, Block> actions,
        List<PreparedBinding> prepared,
        Map<String, Rule> templates) {

    public Optional<PreparedBinding> preparedBinding(String pattern, String action) {
        return prepared.stream()
                .filter(pair -> pair.pattern().equals(pattern) && pair.action().equals(action))
                .findFirst();
    }
}
