package org.fovea.api.replay;

import java.nio.file.Path;
import java.util.List;
import org.fovea.api.knowledge.KnowledgeServer;
import org.fovea.api.template.TemplateOptions;

/**
 * Files to check together.
 *
 * @param files templates, programs and events of a further format, told apart by their names and contents
 * @param programs those whose kind is given
 * @param knowledge if there is any, here or on the servers, they are checked against it too, phase 0 included
 * @param measurements what the nodes of a table provide where it does not say
 */
public record CheckRequest(
        List<Path> files,
        List<ProgramFile> programs,
        List<Path> knowledge,
        List<KnowledgeServer> servers,
        List<String> measurements,
        TemplateOptions options) {}
