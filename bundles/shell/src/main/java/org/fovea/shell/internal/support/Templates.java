package org.fovea.shell.internal.support;

import java.util.List;
import java.util.stream.Stream;
import org.fovea.api.live.Deployments;
import org.fovea.api.live.Operations;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;

/** Finds the template that a user means. */
public final class Templates {
    private Templates() {}

    /** The name that results bear, given that or the name of the deployment. A removed one's situations count too. */
    public static String ownName(String typed, Deployments deployments, Operations operations) {
        List<String> known = ownNames(deployments);
        if (known.contains(typed) || !operations.situations(typed, false, 0, 1).isEmpty()) {
            return typed;
        }
        return deployments.templates().stream()
                .filter(template -> template.name().equals(typed))
                .flatMap(template -> Stream.ofNullable(template.template()))
                .findFirst()
                .orElseThrow(() -> Inputs.unknown("template", typed, known));
    }

    public static InputException noSituation(String template, int number) {
        return new InputException(SourcePosition.of(template), "unknown-situation", "there is no situation " + number);
    }

    public static List<String> names(Deployments deployments) {
        return deployments.templates().stream().map(Deployments.Template::name).toList();
    }

    static List<String> ownNames(Deployments deployments) {
        return deployments.templates().stream()
                .flatMap(template -> Stream.ofNullable(template.template()))
                .distinct()
                .toList();
    }
}
