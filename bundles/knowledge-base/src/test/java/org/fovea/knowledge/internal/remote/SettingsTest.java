package org.fovea.knowledge.internal.remote;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import org.fovea.api.knowledge.KnowledgeServer;
import org.fovea.api.source.InputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SettingsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ' http://h:3030/ds/ '                         | http://h:3030/ds
            https://ann:s3c@r:et@h/ds                     | https://h/ds
            http://[::1]:3030/ds?user=ann&password=s3c    | http://[::1]:3030/ds
            http://h:3030/#/dataset/ds/query              | http://h:3030/ds
            http://h/ds/data?default&graph=urn%3Ag        | http://h/ds/data?graph=default&graph=urn:g
            http://h/ds?graph=<http://x/g#a>&token=s3c    | http://h/ds?graph=http://x/g#a
            """)
    void namesADatasetWithoutItsSecrets(String url, String name) {
        assertThat(Settings.of(new KnowledgeServer(url, Map.of())).name()).isEqualTo(name);
    }

    @Test
    void theUrlOverridesTheOtherSettings() {
        Settings settings =
                Settings.of(new KnowledgeServer("http://h/ds?retries=7", Map.of("retries", "1", "pageSize", " 50 ")));

        assertThat(settings.retries()).isEqualTo(7);
        assertThat(settings.pageSize()).isEqualTo(50);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            h:3030/ds                       | knowledge server: the URL is not like http://host:3030/dataset
            http://ann:s3c/ret@h/ds         | knowledge server: the URL is not like
            http://ann:1?s3c@h/ds           | knowledge server: the URL is not like
            http://ann:s3c                  | knowledge server: the URL is not like
            http://h:99999/ds               | knowledge server: the URL is not like
            http://h/my data                | knowledge server: the URL is not like
            http://s3c@h/ds                 | http://h/ds: a login needs both user and password
            http://h/ds?pasword=s3c         | http://h/ds: there is no setting pasword
            http://h/ds?token=s3c%0Aret     | http://h/ds: token must be one word of ASCII characters
            http://h/ds?timeout=30          | http://h/ds: timeout must be a duration such as 30s or 2m
            http://h/ds?pageSize=0          | http://h/ds: pageSize must be a whole number from 1 to 100000000
            http://h/ds?graph=plant         | http://h/ds: graph must be a whole IRI or the word default, but is plant
            http://h/ds?graph=urn:g>}       | http://h/ds: graph must be a whole IRI
            """)
    void refusesWhatIsFaulty(String url, String message) {
        assertThatThrownBy(() -> Settings.of(new KnowledgeServer(url, Map.of())))
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith(message)
                .hasMessageNotContaining("s3c");
    }
}
