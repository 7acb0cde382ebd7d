package org.fovea.itests.architecture;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DistributionContentsIT {
    @Test
    void theNoticeCoversEveryThirdPartyJar() throws IOException {
        String covered = Pattern.compile("\\[(.*?)]")
                .matcher(Files.readString(ShippedBundle.HOME.resolve("NOTICE")))
                .results()
                .map(names ->
                        names.group(1).replace(".", "\\.").replace("*", ".*").replace(' ', '|'))
                .collect(Collectors.joining("|", "(.*/)?(fovea-.*|(", ")-\\d[^/]*)\\.jar"));
        List<String> jars = new ArrayList<>();
        try (Stream<Path> files = Files.walk(ShippedBundle.HOME)) {
            files.forEach(file -> jars.add(file.getFileName().toString()));
        }
        ShippedBundle.ALL.forEach(
                bundle -> jars.addAll(List.of(bundle.header("Bundle-ClassPath").split(","))));
        jars.removeIf(name -> !name.endsWith(".jar"));

        assertThat(jars).hasSizeGreaterThan(ShippedBundle.ALL.size());
        assertThat(jars.stream().filter(name -> !name.matches(covered)))
                .as("jars that NOTICE does not name")
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"etc/users.properties", "etc/keys.properties"})
    void nobodyCanLogInAtFirst(String file) throws IOException {
        Properties accounts = new Properties();
        try (var reader = Files.newBufferedReader(ShippedBundle.HOME.resolve(file))) {
            accounts.load(reader);
        }

        assertThat(accounts.stringPropertyNames()).as("groups only").allMatch(name -> name.startsWith("_g_:"));
    }
}
