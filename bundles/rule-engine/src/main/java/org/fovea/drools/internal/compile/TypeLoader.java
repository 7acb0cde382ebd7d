package org.fovea.drools.internal.compile;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLConnection;
import java.net.URLStreamHandler;
import org.drools.wiring.api.classloader.ProjectClassLoader;
import org.jspecify.annotations.Nullable;

/** Shows a prefix's generated types. Drools would add each rule's classes to a parent loader of its own kind. */
final class TypeLoader extends ClassLoader {
    private final ProjectClassLoader generated;

    TypeLoader(ProjectClassLoader generated) {
        super(generated);
        this.generated = generated;
    }

    /** The Java compiler reads classes through URLs, which generated ones lack. */
    @Override
    protected @Nullable URL findResource(String name) {
        byte[] bytecode = generated.getBytecode(name);
        try {
            return bytecode == null ? null : new URL("generated", "", -1, name, serving(bytecode));
        } catch (MalformedURLException e) {
            throw new IllegalStateException(e);
        }
    }

    private static URLStreamHandler serving(byte[] bytes) {
        return new URLStreamHandler() {
            @Override
            protected URLConnection openConnection(URL address) {
                return new URLConnection(address) {
                    @Override
                    public void connect() {}

                    @Override
                    public InputStream getInputStream() {
                        return new ByteArrayInputStream(bytes);
                    }
                };
            }
        };
    }
}
