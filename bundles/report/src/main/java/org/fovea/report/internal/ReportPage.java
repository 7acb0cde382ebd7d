package org.fovea.report.internal;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.Objects;
import java.util.zip.GZIPInputStream;

/**
 * The file report.html. Its data is gzipped JSON in Base64, so nothing of a user's is ever read as markup, and its
 * policy lets only its own script and style run, with no way to the network.
 */
public final class ReportPage {
    /** With Base64 and the script, this keeps the file under 20 MB. */
    static final int MOST_PACKED_BYTES = 14_500_000;

    private static final String DATA_START = "<script type=\"text/plain\" id=\"run\">";

    private static final String HEAD = """
            <!doctype html>
            <html lang="en">
            <meta charset="utf-8">
            <meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src '%s'; style-src '%s'; \
            img-src data:; base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'; trusted-types 'none'">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <link rel="icon" href="data:,">
            <title>Fovea report</title>
            <style>%s</style>
            <div id="root"><p class="notice">Opening the report. It needs JavaScript.</p></div>
            """;

    private static final String TAIL = """
            </script>
            <!-- Contains Preact, Copyright (c) 2015-present Jason Miller, under the MIT licence. -->
            <script>%s</script>
            </html>
            """;

    private ReportPage() {}

    static void write(Path file, byte[] packed) throws IOException {
        String script = resource("report.js");
        String style = resource("report.css");
        try (OutputStream out = Files.newOutputStream(file)) {
            out.write((HEAD.formatted(hash(script), hash(style), style) + DATA_START).getBytes(StandardCharsets.UTF_8));
            out.write(Base64.getEncoder().encode(packed));
            out.write(TAIL.formatted(script).getBytes(StandardCharsets.UTF_8));
        }
    }

    /** A report's JSON. Throws an IOException if the file is no report. */
    public static InputStream data(Path file) throws IOException {
        String page = Files.readString(file, StandardCharsets.ISO_8859_1);
        int start = page.indexOf(DATA_START) + DATA_START.length();
        int end = page.indexOf('<', start);
        if (start < DATA_START.length() || end < 0) {
            throw new IOException("it is not a whole report");
        }
        byte[] text = page.substring(start, end).getBytes(StandardCharsets.ISO_8859_1);
        return new GZIPInputStream(Base64.getDecoder().wrap(new ByteArrayInputStream(text)));
    }

    private static String resource(String name) throws IOException {
        try (InputStream in = Objects.requireNonNull(ReportPage.class.getResourceAsStream("/frontend/" + name), name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    private static String hash(String text) {
        try {
            byte[] digest = MessageDigest.getInstance("SHA-256").digest(text.getBytes(StandardCharsets.UTF_8));
            return "sha256-" + Base64.getEncoder().encodeToString(digest);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every Java has SHA-256", e);
        }
    }
}
