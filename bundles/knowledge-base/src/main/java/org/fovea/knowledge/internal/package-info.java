/** The knowledge base: files in, an immutable graph, and views of it through a template's prefixes. */
@NullMarked
package org.fovea.knowledge.internal;

import org.jspecify.annotations.NullMarked;
