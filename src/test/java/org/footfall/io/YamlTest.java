package org.footfall.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class YamlTest {
    @Test
    void eachAliasIsACopyOfItsOwn() {
        Setting root = Yaml.parse("t", "a: &one {x: [1, 2]}\nb: *one\nc: null\nd: 'null'");
        Change.of("a.x.0=7").applyTo(root);
        assertThat(Json.line(root.plain()).strip())
                .isEqualTo("{\"a\":{\"x\":[\"7\",\"2\"]},\"b\":{\"x\":[\"1\",\"2\"]},\"d\":\"null\"}");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "a: 1/b: *nowhere|t:2: b: the alias *nowhere has no anchor",
                "a: &self [*self]|t:1: a[0]: the alias *self has no anchor",
                "a: 1/---/b: 2|t:3: a second document",
                "a:/  b: 1/  B: 2|t:3: a.b: this key is given twice",
                "a:\u00A01/b: 2|no-break space",
                "a: b: c|in quotes",
                "[1]: 2|t:1: a key must be plain text",
                "a: [1/b: 2|t:2: not valid YAML"
            })
    void namesThePlaceAndTheCause(String lines, String message) {
        assertThatThrownBy(() -> Yaml.parse("t", lines.replace('/', '\n')))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }
}
