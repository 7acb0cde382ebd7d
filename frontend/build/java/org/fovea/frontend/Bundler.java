package org.fovea.frontend;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Unpacks the npm packages on the class path, and has esbuild make NAME.js and NAME.css of each src/NAME/main.tsx. */
public final class Bundler {
    private static final String MANIFEST = "package.json";

    /** The indentation tells the package's name from its author's. */
    private static final Pattern NAME = Pattern.compile("^(?: {2}|\t)\"name\" ?: ?\"(.+?)\"", Pattern.MULTILINE);

    private Bundler() {}

    /** Takes a folder that holds a copy of the sources, and the folder for the output. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        Path work = Path.of(arguments[0]);
        Path packages = work.resolve("node_modules");
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            if (entry.endsWith(".jar")) {
                unpack(Path.of(entry), packages);
            }
        }
        List<String> command = new ArrayList<>(List.of(
                esbuild(packages).toString(),
                "--bundle",
                "--minify",
                "--target=es2022",
                "--jsx=automatic",
                "--jsx-import-source=preact",
                "--tsconfig-raw={\"compilerOptions\":{\"alwaysStrict\":true}}",
                "--log-level=warning",
                "--outdir=" + arguments[1]));
        try (Stream<Path> folders = Files.list(work.resolve("src"))) {
            folders.filter(folder -> Files.exists(folder.resolve("main.tsx")))
                    .map(Path::getFileName)
                    .sorted()
                    .forEach(name -> command.add(name + "=./src/" + name + "/main.tsx"));
        }
        System.exit(new ProcessBuilder(command)
                .directory(work.toFile())
                .inheritIO()
                .start()
                .waitFor());
    }

    private static void unpack(Path jar, Path packages) throws IOException {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            List<? extends ZipEntry> entries = Collections.list(zip.entries());
            Optional<String> manifest = entries.stream()
                    .map(ZipEntry::getName)
                    .filter(name -> name.endsWith("/" + MANIFEST))
                    .min(Comparator.comparingInt(String::length));
            if (manifest.isEmpty()) {
                return;
            }
            String root = manifest.get().substring(0, manifest.get().length() - MANIFEST.length());
            Path home = packages.resolve(packageName(zip, manifest.get()));
            for (ZipEntry entry : entries) {
                if (!entry.isDirectory() && entry.getName().startsWith(root)) {
                    copy(zip, entry, home.resolve(entry.getName().substring(root.length())), packages);
                }
            }
        }
    }

    private static String packageName(ZipFile zip, String manifest) throws IOException {
        try (InputStream in = zip.getInputStream(zip.getEntry(manifest))) {
            Matcher name = NAME.matcher(new String(in.readAllBytes(), StandardCharsets.UTF_8));
            if (!name.find()) {
                throw new IOException(zip.getName() + " does not name its package");
            }
            return name.group(1);
        }
    }

    private static void copy(ZipFile zip, ZipEntry entry, Path file, Path packages) throws IOException {
        if (!file.normalize().startsWith(packages.normalize())) {
            throw new IOException(zip.getName() + " reaches out of its folder with " + entry.getName());
        }
        Files.createDirectories(file.getParent());
        try (InputStream in = zip.getInputStream(entry)) {
            Files.copy(in, file);
        }
    }

    private static Path esbuild(Path packages) throws IOException {
        try (Stream<Path> files = Files.walk(packages)) {
            return files.filter(file -> file.endsWith("bin/esbuild") || file.endsWith("esbuild.exe"))
                    .filter(file -> file.toFile().setExecutable(true))
                    .findFirst()
                    .orElseThrow(() -> new IOException("there is no esbuild for " + System.getProperty("os.name")
                            + " on " + System.getProperty("os.arch")));
        }
    }
}
