package org.fovea.drools.internal.compile;

import java.util.ArrayList;
import java.util.List;
import org.drools.drl.ast.descr.AccumulateDescr;
import org.drools.drl.ast.descr.BaseDescr;
import org.drools.drl.ast.descr.CollectDescr;
import org.drools.drl.ast.descr.ConditionalElementDescr;
import org.drools.drl.ast.descr.PatternDescr;
import org.jspecify.annotations.Nullable;

/** Walks Drools' syntax tree. */
final class Descriptions {
    private Descriptions() {}

    /** All patterns within an element, in the order of the text. */
    static List<PatternDescr> patterns(BaseDescr element) {
        List<PatternDescr> found = new ArrayList<>();
        collect(element, found);
        return found;
    }

    private static void collect(@Nullable BaseDescr element, List<PatternDescr> found) {
        if (element instanceof PatternDescr pattern) {
            found.add(pattern);
            collect(pattern.getSource(), found);
        } else if (element instanceof AccumulateDescr accumulate) {
            collect(accumulate.getInput(), found);
        } else if (element instanceof CollectDescr collect) {
            collect(collect.getInputPattern(), found);
        } else if (element instanceof ConditionalElementDescr group) {
            group.getDescrs().forEach(child -> collect(child, found));
        }
    }
}
