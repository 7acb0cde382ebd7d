package org.fovea.drools.internal.compile;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.drools.drl.ast.descr.EntryPointDescr;
import org.drools.drl.ast.descr.PackageDescr;
import org.drools.drl.ast.descr.RuleDescr;
import org.drools.drl.ast.descr.TypeDeclarationDescr;
import org.fovea.api.model.MeasurementEvent;

/** Declares as events the types that a rule reads from its streams. They are stamped with the session's clock. */
final class EventTypes {
    private EventTypes() {}

    static void declare(PackageDescr parsed, RuleDescr rule, KnownTypes known) {
        Set<String> types = new LinkedHashSet<>(List.of(MeasurementEvent.class.getSimpleName()));
        Descriptions.patterns(rule.getLhs()).stream()
                .filter(pattern -> pattern.getSource() instanceof EntryPointDescr)
                // To declare a type that does not exist would create it.
                .filter(pattern -> known.resolve(pattern.getObjectType()).isPresent())
                .forEach(pattern -> types.add(pattern.getObjectType()));
        for (String type : types) {
            TypeDeclarationDescr declaration = declarationOf(parsed, type);
            if (declaration.getAnnotation("role") == null && declaration.getAnnotation("Role") == null) {
                declaration.addAnnotation("role", "event");
            }
        }
    }

    private static TypeDeclarationDescr declarationOf(PackageDescr parsed, String type) {
        for (TypeDeclarationDescr known : parsed.getTypeDeclarations()) {
            if (known.getTypeName().equals(type) || known.getFullTypeName().equals(type)) {
                return known;
            }
        }
        TypeDeclarationDescr added = new TypeDeclarationDescr(type);
        parsed.addTypeDeclaration(added);
        return added;
    }
}
