package org.fovea.kernel.internal.code;

import java.io.IOException;
import java.io.InputStream;
import org.eclipse.jdt.core.compiler.CharOperation;
import org.eclipse.jdt.internal.compiler.classfmt.ClassFileReader;
import org.eclipse.jdt.internal.compiler.classfmt.ClassFormatException;
import org.eclipse.jdt.internal.compiler.env.INameEnvironment;
import org.eclipse.jdt.internal.compiler.env.NameEnvironmentAnswer;
import org.jspecify.annotations.Nullable;

/** Shows the compiler the classes of a class loader. */
final class LoaderEnvironment implements INameEnvironment {
    private final ClassLoader loader;

    LoaderEnvironment(ClassLoader loader) {
        this.loader = loader;
    }

    @Override
    public @Nullable NameEnvironmentAnswer findType(char[][] name) {
        String file = fileOf(name);
        try (InputStream bytes = loader.getResourceAsStream(file)) {
            if (bytes == null) {
                return null;
            }
            ClassFileReader type = new ClassFileReader(bytes.readAllBytes(), file.toCharArray(), true);
            // A file system that ignores letter case can answer with another class.
            return file.equals(new String(type.getName()) + ".class") ? new NameEnvironmentAnswer(type, null) : null;
        } catch (IOException | ClassFormatException e) {
            return null;
        }
    }

    @Override
    public @Nullable NameEnvironmentAnswer findType(char[] name, char[][] packageName) {
        return findType(CharOperation.arrayConcat(packageName, name));
    }

    /** A loader cannot list its packages, so whatever starts in lower case and is no class counts as one. */
    @Override
    public boolean isPackage(char[] @Nullable [] parent, char[] name) {
        char[][] whole = parent == null ? new char[][] {name} : CharOperation.arrayConcat(parent, name);
        return name.length > 0 && !Character.isUpperCase(name[0]) && loader.getResource(fileOf(whole)) == null;
    }

    @Override
    public void cleanup() {
        // Nothing stays open.
    }

    private static String fileOf(char[][] name) {
        return new String(CharOperation.concatWith(name, '/')) + ".class";
    }
}
