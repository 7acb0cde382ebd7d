package org.fovea.templates.internal.mvel;

import java.io.Serializable;
import java.util.List;
import java.util.Set;
import org.mvel2.MVEL;
import org.mvel2.ParserConfiguration;
import org.mvel2.ParserContext;

/**
 * A block as MVEL gets it.
 *
 * @param variables the names that live as long as a run of the block does
 * @param overloads the calls that are resolved anew each time, by the number that the text uses
 */
record Program(String text, Imports imports, Set<String> variables, List<Overloads> overloads) {
    Serializable compile() {
        ParserConfiguration configuration = new ParserConfiguration();
        configuration.setClassLoader(imports.loader());
        configuration.addAllImports(imports.used());
        ParserContext parser = new ParserContext(configuration);
        // Or MVEL would take a variable's type from its first assignment, and fail or round when it changes.
        variables.forEach(name -> parser.addVariable(name, Object.class));
        parser.addInput(Run.NAME, Object.class);
        return MVEL.compileExpression(text, parser);
    }
}
