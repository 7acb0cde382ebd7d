package org.fovea.templates.internal.rules;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.Function;
import org.fovea.api.engine.CompiledRule;
import org.fovea.templates.internal.text.Limits;

/** The compiled forms of one rule: that of the deployment, and the most recently used of the others. Any thread. */
final class Variants {
    private final Form deployedForm;
    private final Engines.Compilation deployed;
    private final Function<Form, Engines.Compilation> compiler;
    private final Map<Form, CompiledRule> recent = new LinkedHashMap<>(16, 0.75f, true);
    /** Kept for as long as an instance holds the rule, also after it has left the cache. */
    private final Map<CompiledRule, Form> forms = new WeakHashMap<>();

    private int compilations = 1;

    Variants(Form deployedForm, Engines.Compilation deployed, Function<Form, Engines.Compilation> compiler) {
        this.deployedForm = deployedForm;
        this.deployed = deployed;
        this.compiler = compiler;
    }

    Form deployedForm() {
        return deployedForm;
    }

    Engines.Compilation deployed() {
        return deployed;
    }

    /** Throws an InputException if the rule does not compile in this form. */
    CompiledRule get(Form form) {
        return form.equals(deployedForm) ? deployed.rule() : variant(form);
    }

    synchronized Form formOf(CompiledRule rule) {
        return forms.getOrDefault(rule, deployedForm);
    }

    synchronized int compilations() {
        return compilations;
    }

    private synchronized CompiledRule variant(Form form) {
        CompiledRule rule = recent.get(form);
        if (rule == null) {
            rule = compiler.apply(form).rule();
            compilations++;
            recent.put(form, rule);
            forms.put(rule, form);
            if (recent.size() > Limits.VARIANTS) {
                recent.remove(recent.keySet().iterator().next());
            }
        }
        return rule;
    }
}
