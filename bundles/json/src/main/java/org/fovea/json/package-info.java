/** Between JSON and plain data: maps, lists, text, numbers, booleans and null. */
@NullMarked
package org.fovea.json;

import org.jspecify.annotations.NullMarked;
